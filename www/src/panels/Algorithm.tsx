// One queue pop, or one kiln cell, at a time, with the lines of pseudocode that it runs.
import { Flower } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import type { GardenFilm, Pop } from "#lean";
import { KILN_SIDE } from "../board/atelier/layout";
import { currentPop, currentSum } from "../state/insight";
import { jumpTo, lastStep, playing, step } from "../state/player";
import { run } from "../state/run";
import { Button } from "../ui/controls";
import { Swatch } from "../ui/Legend";
import { words } from "../words";
import { cellName, cellNames, sumSentence } from "../words/stories";

const MOST_LISTED = 18;

export function Algorithm(): JSX.Element {
  const film = run.value?.film;
  if (film?.puzzle === "garden" && currentPop.value) return <Queue film={film} pop={currentPop.value} />;
  return film ? <Cells /> : <p class="quiet">{words.value.why.noRun}</p>;
}

function Trace({
  lines,
  lit,
  warns,
  children,
}: {
  lines: string[];
  lit: (number | false)[];
  warns?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <>
      <pre class="code pseudocode">
        {lines.map((line, index) =>
          lit.includes(index) ? <mark key={line}>{line}</mark> : <span key={line}>{line}</span>,
        )}
      </pre>
      <div
        id="event"
        class={`story short ${warns ? "warning" : ""}`}
        aria-live={playing.value ? "off" : "polite"}
      >
        {children}
      </div>
    </>
  );
}

function Queue({
  film,
  pop: { popped, pushed, bloomed, queue },
}: {
  film: GardenFilm;
  pop: Pop;
}): JSX.Element {
  const { algorithm, why, board, fluids } = words.value;
  const { cols } = film.draft;
  const lit = !popped ? [0] : popped.flower ? [2, 3] : [2, pushed.length > 0 && 6, bloomed.length > 0 && 8];
  const nextBloom = film.scores.findIndex((score) => score > (film.scores[step.value] ?? 0));
  return (
    <>
      <Trace lines={algorithm.garden} lit={lit} warns={popped?.flower || bloomed.length > 0}>
        {!popped && <p>{algorithm.seeded}</p>}
        {popped?.flower && <p>{algorithm.skipped(cellName(popped.cell, cols))}</p>}
        {popped && !popped.flower && (
          <p>{algorithm.popped(cellName(popped.cell, cols), popped.fluid, pushed.length)}</p>
        )}
        {bloomed.length > 0 && <strong>{algorithm.bloomed(cellNames(bloomed, cols))}</strong>}
      </Trace>
      <div class="row even">
        <Button
          icon={Flower}
          label={algorithm.nextFlower}
          disabled={nextBloom < 0}
          onClick={() => jumpTo(nextBloom)}
        />
        <Button
          label={algorithm.popFlower}
          disabled={!queue.some(({ flower }) => flower)}
          onClick={() => jumpTo(step.value + 1 + queue.findIndex(({ flower }) => flower))}
        />
      </div>
      <div class="stack tight">
        <h3>{algorithm.queue(queue.length)}</h3>
        <ol class="chips" id="queue">
          {queue.map(
            ({ cell, fluid, second, flower }, place) =>
              (place < MOST_LISTED || bloomed.includes(cell)) && (
                <li key={cell} class={`chip ${flower ? "warning" : pushed.includes(cell) ? "fresh" : ""}`}>
                  <Swatch of={flower ? "flower" : fluid} />
                  <span class="unseen">{flower ? board.flower : fluids[fluid]}</span>
                  {cellName(cell, cols)} <span class="quiet">{why.at(second)}</span>
                </li>
              ),
          )}
          {queue.length > MOST_LISTED && <li class="quiet">…</li>}
        </ol>
      </div>
    </>
  );
}

function Cells(): JSX.Element {
  const { algorithm } = words.value;
  const turn = currentSum.value;
  const lit = turn
    ? [
        turn.nth === 0 && 2,
        4,
        turn.sum.raw !== turn.sum.after && 5,
        turn.sum.element !== "W" && 6,
        step.value === lastStep.value && 7,
      ]
    : [0];
  return (
    <Trace lines={algorithm.atelier} lit={lit}>
      {turn && <h3>{cellName(turn.cell, KILN_SIDE)}</h3>}
      <p>{turn ? sumSentence(turn.sum) : algorithm.cold}</p>
      {turn && <p>{algorithm.element(turn.sum.element)}</p>}
    </Trace>
  );
}
