import { Eye, EyeOff } from "lucide-preact";
import type { JSX } from "preact";
import { answer, isValid, kind, restartSearch, solved, stopSearch } from "../state/puzzle";
import { hidesBest } from "../state/run";
import { words } from "../words";
import { Button, Progress, Toggle } from "./controls";

export function Answer(): JSX.Element {
  const { answer: says } = words.value;
  const { status, best, share, reading } = solved.value;
  const shown = status === "done" && !hidesBest.value ? best?.score : undefined;
  const soFar = best && !hidesBest.value ? ` · ${says.soFar(best.score)}` : "";
  const expected = shown === undefined ? undefined : reading?.expected;
  return (
    <section class="card answer stack tight" aria-label={says.title}>
      <div class="row">
        <p class="grow" aria-live="polite" aria-atomic="true">
          {/* For the moment between an edit and its answer, only a picture of the old number stays. */}
          <strong id="answer" data-fading={shown}>
            {hidesBest.value ? "" : answer.value?.score}
          </strong>
          <span class="unit">
            {shown !== undefined && says.unit(shown, kind.value)}
            {shown === undefined && (isValid.value && hidesBest.value ? says.hidden : says.none)}
          </span>
          {isValid.value && (
            <span class="quiet best-of">{says.bestOf(reading?.choices ?? 0, kind.value)}</span>
          )}
        </p>
        <Toggle look="icon" icon={hidesBest.value ? EyeOff : Eye} label={says.hide} state={hidesBest} />
      </div>
      {status === "searching" && (
        <Progress label={says.searching + soFar} share={share} onStop={stopSearch} />
      )}
      {status === "stopped" && (
        <div class="row">
          <p class="grow quiet">{says.stopped + soFar}</p>
          <Button label={says.restart} onClick={restartSearch} />
        </div>
      )}
      {expected !== undefined && (
        <p class={`note ${expected === shown ? "good" : "bad"}`}>
          {expected === shown ? says.agrees : says.disagrees(expected)}
        </p>
      )}
      {isValid.value && !reading?.withinContest && <p class="note">{says.beyond}</p>}
    </section>
  );
}
