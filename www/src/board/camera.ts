// Zooming and panning the garden.
import { scene } from "../state/scene";
import { boardSize, camera } from "../state/view";
import { clamp } from "./draw";
import { gridOf, paneBoxes } from "./paint";
import { type Box, centre, contains, type Grid, type Pane, type Point, WHOLE } from "./scene";

const LARGEST_CELL = 200;

export interface Placed {
  pane: Pane;
  box: Box;
  grid: Grid;
}

/** The pane under a point, or else the first. */
export function paneAt(point?: Point): Placed | undefined {
  const boxes = paneBoxes(scene.value, boardSize.value.width, boardSize.value.height);
  const index = Math.max(
    0,
    boxes.findIndex((box) => point && contains(box, point)),
  );
  const [pane, box] = [scene.value.panes[index], boxes[index]];
  return pane && box && { pane, box, grid: gridOf(pane, box, scene.value) };
}

/** Zooms by a factor, and brings what was at `from` to `to`. Both default to the middle. */
export function moveCamera(factor: number, from?: Point, to = from): void {
  const placed = paneAt(from);
  if (placed?.pane.puzzle !== "garden") return;
  const { box, grid, pane } = placed;
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const most = Math.max(1, (camera.value.zoom * LARGEST_CELL * scene.value.scale) / grid.cell);
  const zoom = clamp(camera.value.zoom * factor, 1, most);
  const { cell } = gridOf(pane, box, { ...scene.value, camera: { ...WHOLE, zoom } });
  const focus = (axis: "x" | "y", count: number): number =>
    (((from ?? middle)[axis] - grid[axis]) / grid.cell + (middle[axis] - (to ?? middle)[axis]) / cell) /
    count;
  camera.value = zoom === 1 ? WHOLE : { zoom, x: focus("x", grid.cols), y: focus("y", grid.rows) };
}

/** Pans just enough to show a cell. */
export function reveal(cell: number): void {
  const placed = paneAt();
  if (!placed || camera.value.zoom === 1) return;
  const { box, grid } = placed;
  const at = centre(grid, cell);
  const x = clamp(at.x, box.x + grid.cell, box.x + box.width - grid.cell);
  moveCamera(1, at, { x, y: clamp(at.y, box.y + grid.cell, box.y + box.height - grid.cell) });
}

export const zoomIn = (): void => moveCamera(1.5);
export const zoomOut = (): void => moveCamera(1 / 1.5);

export function zoomToFit(): void {
  camera.value = WHOLE;
}
