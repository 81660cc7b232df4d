// The keyboard on the board: arrows move a cursor, and Enter does what a click would.
import { mode } from "../state/run";
import { cursor, hovered } from "../state/view";
import { paneAt, reveal } from "./camera";
import { clamp } from "./draw";
import { rowAndCol } from "./scene";
import { pressCell } from "./tools";

const MOVES: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function handleBoardKey(event: KeyboardEvent): void {
  const grid = paneAt()?.grid;
  const move = MOVES[event.key];
  const cell = cursor.value;
  if (!grid || event.altKey || event.ctrlKey || event.metaKey) return;
  if (move) {
    const [row, col] = rowAndCol(cell ?? 0, grid.cols);
    // The first press only brings the cursor onto the board.
    const [down, across] = cell === undefined ? [0, 0] : move;
    hovered.value = undefined;
    cursor.value = clamp(row + down, 0, grid.rows - 1) * grid.cols + clamp(col + across, 0, grid.cols - 1);
    reveal(cursor.value);
    if (event.shiftKey && mode.value === "edit") pressCell(cursor.value);
  } else if (event.key === "Enter" && cell !== undefined) {
    pressCell(cell);
  } else if (event.key === "Escape") {
    cursor.value = undefined;
  } else {
    return;
  }
  event.preventDefault();
}
