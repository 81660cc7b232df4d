import { X } from "lucide-preact";
import type { JSX } from "preact";
import { KILN_SIDE } from "../board/atelier/layout";
import { story } from "../state/insight";
import { draft } from "../state/puzzle";
import { run } from "../state/run";
import { cursor, focused } from "../state/view";
import { Button } from "../ui/controls";
import { words } from "../words";
import { atelierSentences, cellName, gardenSentences } from "../words/stories";

/** Why the focused cell ended as it did. */
export function Story(): JSX.Element {
  const told = story.value;
  const cell = focused.value;
  const { why } = words.value;
  const cols = draft.value?.puzzle === "garden" ? draft.value.cols : KILN_SIDE;
  const sentences =
    told &&
    ("journeys" in told
      ? gardenSentences(told, cols)
      : atelierSentences(told, run.value?.film.scores.at(-1) ?? 0));
  return (
    <div
      class={`story ${sentences && cursor.value !== undefined ? "tapped" : ""}`}
      id="story"
      aria-live="polite"
    >
      {sentences && cell !== undefined ? (
        <>
          <h3>{cellName(cell, cols)}</h3>
          <Button look="icon" icon={X} label={words.value.close} onClick={() => (cursor.value = undefined)} />
          {sentences.map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
        </>
      ) : (
        <p class="quiet">{run.value ? why.prompt : why.noRun}</p>
      )}
    </div>
  );
}
