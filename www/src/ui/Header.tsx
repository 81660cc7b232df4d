import { useSignal } from "@preact/signals";
import { BookOpen, Share2, SunMoon } from "lucide-preact";
import type { JSX } from "preact";
import type { Kind } from "#lean";
import { EXAMPLES, type Example, exampleText } from "../examples";
import { Share } from "../share/Share";
import { switchTheme } from "../state/appearance";
import { openText } from "../state/history";
import { kind, text } from "../state/puzzle";
import { language, words } from "../words";
import { Button, Choices, Dialog } from "./controls";

const KINDS = ["garden", "atelier"] as const;

/** What was last in the text box for each puzzle, so that switching loses nothing. */
const left: Partial<Record<Kind, string>> = {};

function switchKind(wanted: Kind): void {
  if (wanted === kind.value) return;
  left[kind.value] = text.value;
  openText(left[wanted] ?? exampleText(EXAMPLES.find((example) => example.kind === wanted) ?? EXAMPLES[0]));
}

export function Header(): JSX.Element {
  const { header, kinds } = words.value;
  const dialog = useSignal<"examples" | "share" | undefined>(undefined);
  const close = (): void => {
    dialog.value = undefined;
  };
  return (
    <header class="header">
      <h1>
        <img src="icon.svg" alt="" width={28} height={28} />
        Bloomkiln
      </h1>
      <Choices
        label={header.puzzle}
        options={KINDS}
        value={kind.value}
        name={(kind) => kinds[kind]}
        onChange={switchKind}
      />
      <div class="row header-actions">
        <Button
          look="plain"
          icon={BookOpen}
          label={header.examples}
          onClick={() => (dialog.value = "examples")}
        />
        <Button look="plain" icon={Share2} label={header.share} onClick={() => (dialog.value = "share")} />
      </div>
      <div class="row header-settings">
        <Button
          look="plain"
          label={header.otherLanguage}
          onClick={() => (language.value = language.value === "en" ? "ko" : "en")}
        />
        <Button look="icon" icon={SunMoon} label={header.theme} onClick={switchTheme} />
      </div>
      {dialog.value && (
        <Dialog title={header[dialog.value]} onClose={close}>
          {dialog.value === "share" ? <Share /> : <Examples />}
        </Dialog>
      )}
    </header>
  );
}

function Examples(): JSX.Element {
  const { kinds, examples } = words.value;
  const item = (example: Example): JSX.Element => (
    <button key={example.id} type="submit" class="item" onClick={() => openText(exampleText(example))}>
      <strong>{examples[example.id][0]}</strong>
      <span class="quiet">{examples[example.id][1]}</span>
    </button>
  );
  return (
    <form method="dialog" class="examples">
      {KINDS.map((kind) => (
        <div key={kind} class="stack tight">
          <h3>{kinds[kind]}</h3>
          {EXAMPLES.filter((example) => example.kind === kind).map(item)}
        </div>
      ))}
    </form>
  );
}
