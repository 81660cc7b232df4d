// Turns what Rust says about a cell into sentences.
import type { AtelierStory, GardenStory, Sum } from "#lean";
import { rowAndCol } from "../board/scene";
import { words } from ".";

export const cellName = (cell: number, cols: number): string => `(${rowAndCol(cell, cols).join(",\u00a0")})`;
export const cellNames = (cells: number[], cols: number): string =>
  cells.map((cell) => cellName(cell, cols)).join(", ");

export function gardenSentences({ lake, journeys, blocked, rival }: GardenStory, cols: number): string[] {
  const { why } = words.value;
  const [first, second] = journeys;
  const flower = cellName(blocked?.flower ?? 0, cols);
  if (lake) return [why.lake];
  if (!first) return [blocked ? why.blocked(flower) : why.cutOff];
  const seconds = first.path.length - 1;
  if (seconds === 0) return [why.seed(first.fluid)];
  const plot = (fluid: string): string =>
    cellName(journeys.find((journey) => journey.fluid === fluid)?.path[0] ?? 0, cols);
  return [
    second
      ? why.flower(seconds, plot("green"), plot("red"))
      : why.reached(first.fluid, seconds, plot(first.fluid)),
    ...(blocked ? [why.late(flower, blocked.path.length - 1)] : []),
    ...(rival === undefined ? [] : [why.rival(first.fluid, rival)]),
  ];
}

export function sumSentence(sum: Sum): string {
  const { before, value, raw } = sum;
  const arithmetic = `${before} ${value < 0 ? "−" : "+"} ${Math.abs(value)} → ${`${raw}`.replace("-", "−")}`;
  return `${words.value.material(sum.material)} (${sum.element}): ${arithmetic}${words.value.why.clamped(sum)}`;
}

export function atelierSentences(
  { sums, painter, quality, element, weight, points }: AtelierStory,
  total: number,
): string[] {
  const { why } = words.value;
  if (sums.length === 0) return [why.uncovered];
  const source = painter === undefined ? why.unpainted : why.painter(painter, element);
  return [...sums.map(sumSentence), `${source} ${why.share(`${quality} × ${weight} = ${points}`, total)}`];
}
