// What pressing on the board does in each mode.
import type { Step } from "#lean";
import { editedMaterial, paintCells } from "../state/editing";
import { activeStep, cyclePlot, held, ownSteps, setStep } from "../state/own";
import { isOutdated } from "../state/puzzle";
import { mode } from "../state/run";
import { scene } from "../state/scene";
import { cursor } from "../state/view";
import { atelierLayout, middle } from "./atelier/layout";
import { moveCamera, type Placed, paneAt } from "./camera";
import { mix } from "./draw";
import { cellAt, type Grid, type Point } from "./scene";

export interface Drag {
  move(from: Point, to: Point): void;
  /** Without a point, the drag was cancelled. */
  end?(at?: Point): void;
}

/** How far a pointer may slip, in CSS pixels, and still count as a tap. */
const SLIP = 6;

export function startDrag(start: Point, onlyPans: boolean): Drag | undefined {
  const placed = paneAt(start);
  if (!placed || isOutdated.value) return undefined;
  const { pane, grid } = placed;
  if (pane.puzzle === "garden" && mode.value === "edit" && !onlyPans) return paintDrag(grid, start);
  if (pane.puzzle === "atelier" && mode.value === "try") return materialDrag(placed, start);
  if (mode.value === "edit") editedMaterial.value = shelfAt(placed, start) ?? editedMaterial.value;
  return {
    move: (from, to) => moveCamera(1, from, to),
    end: (at) => {
      if (!at || !isTap(start, at)) return;
      const cell = cellAt(grid, at);
      const seeds = cell !== undefined && mode.value === "try" && cyclePlot(cell);
      cursor.value = seeds ? undefined : cell;
    },
  };
}

/** The keyboard's press. */
export function pressCell(cell: number): void {
  if (paneAt()?.pane.puzzle !== "garden") return;
  if (mode.value === "edit") paintCells([cell], {});
  if (mode.value === "try") cyclePlot(cell);
}

function isTap(start: Point, end: Point): boolean {
  return Math.hypot(end.x - start.x, end.y - start.y) < SLIP * scene.value.scale;
}

function shelfAt({ pane, box }: Placed, point: Point): number | undefined {
  const shelf = pane.puzzle === "atelier" ? atelierLayout(pane, box, scene.value).shelf : [];
  const index = shelf.findIndex((grid) => cellAt(grid, point) !== undefined);
  return index < 0 ? undefined : index;
}

function paintDrag(grid: Grid, start: Point): Drag {
  const stroke = {};
  // A fast pointer skips cells, so walk the line between its reports.
  const move = (from: Point, to: Point): void => {
    const samples = Math.ceil((2 * Math.hypot(to.x - from.x, to.y - from.y)) / grid.cell) + 1;
    const sample = (nth: number): Point => ({
      x: mix(to.x, from.x, nth / samples),
      y: mix(to.y, from.y, nth / samples),
    });
    paintCells(Array.from({ length: samples }, (_, nth) => cellAt(grid, sample(nth)) ?? []).flat(), stroke);
  };
  move(start, start);
  return { move };
}

/** Drags a material from the shelf, or the one last laid in the kiln. A tap there turns it. */
function materialDrag(placed: Placed, start: Point): Drag | undefined {
  const kiln = placed.grid;
  const index = activeStep.value;
  const fromShelf = shelfAt(placed, start);
  const current = ownSteps.value[index];
  if (!current || (fromShelf === undefined && cellAt(kiln, start) === undefined)) return undefined;
  const [laid, between] = [middle(kiln, current.row, current.col), middle(kiln, 0.5, 0.5)];
  const grip = fromShelf === undefined ? { x: laid.x - start.x, y: laid.y - start.y } : { x: 0, y: 0 };
  const hold = ({ x, y }: Point): { step: Step; at: Point; lands: boolean } => {
    const at = { x: x + grip.x, y: y + grip.y };
    const [row, col] = [Number(at.y > between.y), Number(at.x > between.x)];
    return {
      step: { ...current, material: fromShelf ?? current.material, row, col },
      at,
      lands: cellAt(kiln, at) !== undefined,
    };
  };
  return {
    move: (_, to) => {
      held.value = isTap(start, to) ? undefined : hold(to);
    },
    end: (at) => {
      held.value = undefined;
      if (!at) return;
      if (isTap(start, at))
        setStep(
          index,
          fromShelf === undefined ? { turns: (current.turns + 1) % 4 } : { material: fromShelf },
        );
      else if (hold(at).lands) setStep(index, hold(at).step);
    },
  };
}
