import type { JSX } from "preact";
import { ELEMENTS, elementColours, palettes, TILE_INK } from "../board/palette";
import { theme } from "../state/appearance";
import { kind } from "../state/puzzle";
import { words } from "../words";

/** The look of one kind of garden cell, small enough to stand in a line of text. */
export function Swatch({ of }: { of: "lake" | "land" | "plot" | "green" | "red" | "flower" }): JSX.Element {
  if (of === "flower") return <img class="swatch" src="icon.svg" alt="" />;
  const palette = palettes[theme.value];
  const [ground, sign, colour] = {
    lake: [palette.water, "M3 8q1.2-2 2.5 0t2.5 0t2.5 0t2.5 0", palette.ripple],
    land: [palette.earthShade, "M5 6h0M11 10h0", palette.edge],
    plot: [palette.plot, "M5.5 5h5M4 8h8M5.5 11h5", palette.furrow],
    green: [palette.green, "M7 5.5l2.5 2.5l-2.5 2.5", palette.greenDeep],
    red: [palette.red, "M7 8a1 1 0 1 0 2 0a1 1 0 1 0-2 0", palette.redMark],
  }[of];
  return (
    <svg class="swatch" viewBox="0 0 16 16" aria-hidden="true">
      <rect width="16" height="16" rx={of === "plot" ? 8 : 4} fill={ground} />
      <path d={sign} fill="none" stroke={colour} stroke-width="1.5" stroke-linecap="round" />
    </svg>
  );
}

export function Legend(): JSX.Element {
  const { grounds, fluids, board } = words.value;
  const names = { ...grounds, ...fluids, flower: board.flower };
  return (
    <ul class="legend">
      {kind.value === "garden"
        ? (["lake", "plot", "green", "red", "flower"] as const).map((cell) => (
            <li key={cell}>
              <Swatch of={cell} />
              {names[cell]}
            </li>
          ))
        : ELEMENTS.map((element) => (
            <li key={element}>
              <b class="swatch" style={{ background: elementColours[element].full, color: TILE_INK }}>
                {element}
              </b>
              {board.weights[element]}
            </li>
          ))}
    </ul>
  );
}
