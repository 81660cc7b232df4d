import type { JSX } from "preact";
import type { AtelierFilm, GardenFilm } from "#lean";
import { KILN_SIDE } from "../board/atelier/layout";
import { reveal } from "../board/camera";
import { plotGroups, plotIslands } from "../state/insight";
import { jumpTo, step } from "../state/player";
import { run } from "../state/run";
import { cursor, showsGroups } from "../state/view";
import { Swatch } from "../ui/Legend";
import { words } from "../words";
import { cellName, cellNames } from "../words/stories";
import { Story } from "./Story";

const MOST_LISTED = 24;

export function Why(): JSX.Element {
  const film = run.value?.film;
  return (
    <>
      <Story />
      {film?.puzzle === "atelier" && <Recipe film={film} />}
      {film?.puzzle === "garden" && (
        <>
          <Groups cols={film.draft.cols} />
          <Flowers film={film} />
        </>
      )}
    </>
  );
}

/** While this is open, the plots on the board carry their groups' letters. */
function Groups({ cols }: { cols: number }): JSX.Element {
  const { why } = words.value;
  const lonely = (hasCompany: boolean): number[] =>
    plotGroups.value.flatMap((group) =>
      !group.letter && group.sharesIsland === hasCompany ? group.cells : [],
    );
  return (
    <details open={showsGroups.value} onToggle={(event) => (showsGroups.value = event.currentTarget.open)}>
      <summary>{why.groups}</summary>
      <div class="stack tight">
        <p>{why.parity}</p>
        <p>{why.islands(plotGroups.value.flatMap(({ cells }) => cells).length, plotIslands.value.length)}</p>
        {plotGroups.value.map(
          ({ cells, letter }) =>
            letter && (
              <p key={letter}>
                <b class="badge">{letter}</b> {why.group(cellNames(cells, cols))}
              </p>
            ),
        )}
        {[true, false].map(
          (hasCompany) =>
            lonely(hasCompany).length > 0 && (
              <p key={hasCompany}>
                <b class="badge faint">×</b>{" "}
                {(hasCompany ? why.wrongColour : why.alone)(cellNames(lonely(hasCompany), cols))}
              </p>
            ),
        )}
      </div>
    </details>
  );
}

function Flowers({ film }: { film: GardenFilm }): JSX.Element | null {
  const { why } = words.value;
  const flowers: { cell: number; second: number }[] = [];
  film.bloomed.forEach((second, cell) => {
    if (second >= 0) flowers.push({ cell, second });
  });
  flowers.sort((one, other) => one.second - other.second);
  const show = (cell: number, second: number): void => {
    cursor.value = cell;
    reveal(cell);
    jumpTo(second);
  };
  return flowers.length === 0 ? null : (
    <details open>
      <summary>{why.flowers}</summary>
      <div class="chips">
        {flowers.slice(0, MOST_LISTED).map(({ cell, second }) => (
          <button key={cell} type="button" class="chip" onClick={() => show(cell, second)}>
            <Swatch of="flower" /> {cellName(cell, film.draft.cols)}{" "}
            <span class="quiet">{why.at(second)}</span>
          </button>
        ))}
        {flowers.length > MOST_LISTED && <span class="quiet">{why.more(flowers.length - MOST_LISTED)}</span>}
      </div>
    </details>
  );
}

function Recipe({ film }: { film: AtelierFilm }): JSX.Element {
  const { why, material, player } = words.value;
  return (
    <div class="stack tight">
      <h3>{why.recipe}</h3>
      {film.firings.map((firing, index) => (
        <button
          key={firing.step.material}
          type="button"
          class="item"
          aria-current={step.value === index + 1}
          onClick={() => jumpTo(index + 1)}
        >
          <span class="row">
            <b class="badge">{index + 1}</b>
            <strong class="grow">{material(firing.step.material)}</strong>
            {player.score(film.scores[index + 1] ?? 0, "atelier")}
          </span>
          <span class="quiet">
            {why.firing(firing.step.turns, cellName(firing.cells[0] ?? 0, KILN_SIDE))}
          </span>
        </button>
      ))}
    </div>
  );
}
