// A picture is a pure function of the scene, its size and the time.
import { atelierLayout } from "./atelier/layout";
import { paintAtelier } from "./atelier/paint";
import { label } from "./draw";
import { gardenGrid } from "./garden/layout";
import { paintGarden } from "./garden/paint";
import { paintMarks, toneColour } from "./marks";
import { palettes } from "./palette";
import type { Box, Context, Grid, Pane, Scene, View } from "./scene";

const TITLE_HEIGHT = 34;

/** Where each pane goes, below its title: side by side, or stacked if that leaves them much larger. */
export function paneBoxes({ panes, scale }: Scene, width: number, height: number): Box[] {
  const draft = panes[0]?.draft;
  const aspect = draft && "cols" in draft ? draft.cols / draft.rows : 0.6;
  const beside = 1.5 * Math.min(width / 2, height * aspect) >= Math.min(width, (height / 2) * aspect);
  const [across, down] = beside ? [panes.length, 1] : [1, panes.length];
  const size = { width: Math.floor(width / across), height: Math.floor(height / down) };
  return panes.map(({ title }, index) => {
    const top = title ? Math.round(TITLE_HEIGHT * scale) : 0;
    const [x, y] = beside ? [index * size.width, 0] : [0, index * size.height];
    return { x, y: y + top, width: size.width, height: Math.max(1, size.height - top) };
  });
}

/** The cells that can be pointed at: the garden, or the kiln. */
export function gridOf(pane: Pane, box: Box, view: View): Grid {
  return pane.puzzle === "garden" ? gardenGrid(pane.draft, box, view) : atelierLayout(pane, box, view).kiln;
}

export function paint(context: Context, scene: Scene, time: number): void {
  const { width, height } = context.canvas;
  const palette = palettes[scene.theme];
  context.fillStyle = palette.paper;
  context.fillRect(0, 0, width, height);
  paneBoxes(scene, width, height).forEach((box, index) => {
    const pane = scene.panes[index];
    if (!pane) return;
    const grid = gridOf(pane, box, scene);
    const paneTime = Math.min(time, (pane.film?.scores.length ?? 1) - 1);
    context.save();
    context.beginPath();
    context.rect(box.x, box.y, box.width, box.height);
    context.clip();
    if (pane.puzzle === "garden") paintGarden(context, pane, box, scene, paneTime);
    else paintAtelier(context, pane, box, scene, paneTime);
    paintMarks(context, pane.marks, grid, scene);
    if (scene.coordinates)
      paintCoordinates(context, grid, box, scene, pane.puzzle === "garden" ? palette.quiet : palette.petal);
    context.restore();
    if (pane.title) {
      const top = pane.puzzle === "garden" ? Math.max(box.y, grid.y - 20 * scene.scale) : box.y;
      const at = { x: box.x + box.width / 2, y: top - 11 * scene.scale };
      const text = `${pane.title.text} · ${pane.film?.scores[Math.floor(paneTime)] ?? 0}`;
      const colour = scene.theme === "dark" ? palette.ink : toneColour(pane.title.tone, palette);
      label(context, text, at, 15 * scene.scale, colour, 700);
    }
  });
}

/** Row and column numbers from 0, which stay in view when the grid's edge does not. */
function paintCoordinates(
  context: Context,
  grid: Grid,
  box: Box,
  { scale, theme }: View,
  colour: string,
): void {
  const reach = 11 * scale;
  const every = [1, 2, 5, 10, 20, 50].find((count) => count * grid.cell >= 20 * scale) ?? 100;
  const [left, top] = [Math.max(grid.x - reach, box.x + reach), Math.max(grid.y - reach, box.y + reach)];
  context.fillStyle = palettes[theme].paper;
  if (left > grid.x - reach) context.fillRect(box.x, box.y, 2 * reach, box.height);
  if (top > grid.y - reach) context.fillRect(box.x, box.y, box.width, 2 * reach);
  for (let index = 0; index < Math.max(grid.rows, grid.cols); index += every) {
    const along = (index + 0.5) * grid.cell;
    if (index < grid.cols && grid.x + along > left + reach)
      label(context, `${index}`, { x: grid.x + along, y: top }, reach, colour);
    if (index < grid.rows && grid.y + along > top + reach)
      label(context, `${index}`, { x: left, y: grid.y + along }, reach, colour);
  }
}
