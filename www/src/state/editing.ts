// Changes made on the board or in a form, which Rust writes back into the text.
import { signal } from "@preact/signals";
import { type Edit, edit, type Ground } from "#lean";
import { changeText } from "./history";
import { reportError } from "./notice";
import { reading, text } from "./puzzle";

/** In the order of their numbers in the input. */
export const GROUNDS: Ground[] = ["lake", "land", "plot"];

export const brush = signal<Ground>("lake");
export const editedMaterial = signal(0);

export function applyEdit(change: Edit, group?: object): void {
  try {
    changeText(edit(text.value, change), group);
  } catch (error) {
    reportError(error);
  }
}

export function paintCells(cells: number[], stroke: object): void {
  const { draft } = reading.value;
  if (draft?.puzzle !== "garden") return;
  const changed = cells.filter((cell) => GROUNDS[draft.ground[cell] ?? 0] !== brush.value);
  if (changed.length > 0) applyEdit({ garden: { paint: [changed, brush.value] } }, stroke);
}
