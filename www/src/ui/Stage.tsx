// The board, with its legend and view controls above and the player below.
import { ClipboardList, Clock, ExternalLink, Hash, Scan, ZoomIn, ZoomOut } from "lucide-preact";
import type { JSX } from "preact";
import { stepText } from "#lean";
import { Board } from "../board/Board";
import { zoomIn, zoomOut, zoomToFit } from "../board/camera";
import { clamp } from "../board/draw";
import { isEmbedded } from "../state/appearance";
import { copy } from "../state/notice";
import { step } from "../state/player";
import { draft, kind } from "../state/puzzle";
import { comparison, grain, run } from "../state/run";
import { camera, showsCoordinates, showsTimes } from "../state/view";
import { words } from "../words";
import { Button, Toggle } from "./controls";
import { Legend } from "./Legend";
import { Player } from "./Player";

function copyStep(): void {
  if (run.value) copy(stepText(run.value.text, run.value.choice, grain.value, step.value));
}

/** The board's height over its width, where the page can scroll and so lets it choose. */
function tallness(): number {
  const one = draft.value?.puzzle === "garden" ? draft.value.rows / draft.value.cols : 1.3;
  return clamp(one, comparison.value ? 0.8 : 0.6, 1.3);
}

export function Stage(): JSX.Element {
  return (
    <section class="card stage" aria-label={words.value.board.title}>
      <div class="stage-bar">
        <Legend />
        {isEmbedded ? <FullPageLink /> : <ViewControls />}
      </div>
      <div class="board-frame" style={{ "--tallness": tallness() }}>
        <Board />
      </div>
      <Player />
    </section>
  );
}

function FullPageLink(): JSX.Element {
  return (
    <a
      class="button icon"
      href={location.pathname + location.hash}
      target="_blank"
      rel="noopener"
      title={words.value.header.openFull}
    >
      <ExternalLink size={18} aria-hidden="true" />
      <span class="unseen">{words.value.header.openFull}</span>
    </a>
  );
}

function ViewControls(): JSX.Element {
  const { board } = words.value;
  const isWhole = camera.value.zoom === 1;
  return (
    <div class="row snug">
      {kind.value === "garden" && <Toggle look="icon" icon={Clock} label={board.times} state={showsTimes} />}
      <Toggle look="icon" icon={Hash} label={board.coordinates} state={showsCoordinates} />
      <Button
        look="icon"
        icon={ClipboardList}
        label={board.copyStep}
        disabled={!run.value || !!comparison.value}
        onClick={copyStep}
      />
      {kind.value === "garden" && (
        <>
          <Button look="icon" icon={ZoomOut} label={board.zoomOut} disabled={isWhole} onClick={zoomOut} />
          <Button look="icon" icon={ZoomIn} label={board.zoomIn} onClick={zoomIn} />
          <Button look="icon" icon={Scan} label={board.fit} disabled={isWhole} onClick={zoomToFit} />
        </>
      )}
    </div>
  );
}
