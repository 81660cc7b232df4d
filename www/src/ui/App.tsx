import type { JSX } from "preact";
import { ModePanel } from "../panels/ModePanel";
import { isEmbedded } from "../state/appearance";
import { mode } from "../state/run";
import { words } from "../words";
import { Answer } from "./Answer";
import { FileDrop } from "./files";
import { Header } from "./Header";
import { NoticeBar } from "./NoticeBar";
import { PuzzleText } from "./PuzzleText";
import { Stage } from "./Stage";

export function App(): JSX.Element {
  if (isEmbedded) {
    return (
      <main class="embedded">
        <h1 class="unseen">Bloomkiln</h1>
        <Stage />
        <NoticeBar />
      </main>
    );
  }
  return (
    <>
      <Header />
      <main class="workspace" data-mode={mode.value}>
        <PuzzleText />
        <Answer />
        <Stage />
        <ModePanel />
        <NoticeBar />
        <FileDrop />
      </main>
    </>
  );
}

export function CannotStart({ error }: { error: unknown }): JSX.Element {
  const { notices } = words.value;
  return (
    <main class="card cannot-start stack">
      <h1>{notices.noWasm}</h1>
      <p role="alert">{typeof WebAssembly === "undefined" ? notices.wasmMissing : notices.wasmFailed}</p>
      <pre class="code">{String(error)}</pre>
    </main>
  );
}
