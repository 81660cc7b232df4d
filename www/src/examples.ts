// Puzzles of our own, each made to show one idea. The catalogue has their titles.
import { type Blueprint, generate, type Kind } from "#lean";

/** Rows are written compactly here and spaced out for the text box. */
const garden = (header: string, rows: string): string =>
  [header, ...rows.split(" ").map((row) => [...row].join(" ")), ""].join("\n");

/** Each material is its four rows of values, then its four of elements. */
function atelier(...materials: [string, string][]): string {
  const lines = materials.flatMap(([values, elements]) => [
    ...values.split(" / "),
    ...elements.split(" ").map((row) => [...row].join(" ")),
  ]);
  return [materials.length, ...lines, ""].join("\n");
}

export const EXAMPLES = [
  {
    id: "meadow",
    kind: "garden",
    source: garden(
      "9 11 2 2",
      "00111111111 01211111211 11111001111 11111000111 12111101121 11111111111 11011211110 10001111100 11011111200",
    ),
  },
  { id: "blocking", kind: "garden", source: garden("4 5 1 1", "21112 00100 01110 01110") },
  { id: "detour", kind: "garden", source: garden("4 5 1 1", "21112 10100 10100 11111") },
  { id: "parity", kind: "garden", source: garden("4 5 1 1", "21111 11111 11111 11112") },
  {
    id: "largest",
    kind: "garden",
    source: { shape: "lakes", seed: 7, rows: 50, cols: 50, plots: 10, greens: 3, reds: 4 },
  },
  { id: "firing", kind: "atelier", source: { shape: "random", seed: 12, materials: 4 } },
  {
    id: "order",
    kind: "atelier",
    source: atelier(
      ["1 1 1 1 / 1 1 1 1 / 1 1 1 1 / 1 1 1 1", "RRRR RRRR RRRR RRRR"],
      ["6 6 6 6 / 6 6 6 6 / 6 6 6 6 / 6 6 6 6", "YYYY YYYY YYYY YYYY"],
      ["2 2 2 2 / 2 2 2 2 / 2 2 2 2 / 2 2 2 2", "GGGG GGGG GGGG GGGG"],
    ),
  },
  {
    id: "clamping",
    kind: "atelier",
    source: atelier(
      ["7 7 7 7 / 7 7 7 7 / 7 7 7 7 / 7 7 7 7", "RRRR RRRR RRRR RRRR"],
      ["-9 -9 -9 -9 / -9 -9 -9 -9 / -9 -9 -9 -9 / -9 -9 -9 -9", "BBBB BBBB BBBB BBBB"],
      ["5 5 5 5 / 5 5 5 5 / 5 5 5 5 / 5 5 5 5", "YYYY YYYY YYYY YYYY"],
    ),
  },
  {
    id: "white",
    kind: "atelier",
    source: atelier(
      ["0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0", "RRWW RRWW WWWW WWWW"],
      ["0 0 0 0 / 0 0 0 0 / 0 0 4 4 / 0 0 4 4", "WWWW WWWW WWWW WWWW"],
      ["0 0 3 3 / 0 0 3 3 / 0 0 0 0 / 0 0 0 0", "WWWW WWWW WWWW WWWW"],
    ),
  },
] as const satisfies { id: string; kind: Kind; source: string | Blueprint }[];

export type Example = (typeof EXAMPLES)[number];

export function exampleText({ source }: Example): string {
  return typeof source === "string" ? source : generate(source);
}
