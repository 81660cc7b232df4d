// Everything that a picture depends on besides the time. It is plain data, so a worker can draw it too.
import type { AtelierDraft, AtelierFilm, GardenDraft, GardenFilm, Step } from "#lean";
import type { Theme } from "./palette";

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** In device pixels, like every length on the board. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** The zoom, and the spot in the middle of the view as a share of the garden's width and height. */
export interface Camera extends Point {
  zoom: number;
}

export const WHOLE: Camera = { zoom: 1, x: 0.5, y: 0.5 };

export type Tone = "focus" | "green" | "red" | "warning" | "faint";

/** Highlights, on row-major cells. */
export interface Marks {
  rings?: { cell: number; tone: Tone }[];
  paths?: { cells: number[]; tone: Tone }[];
  badges?: { cell: number; text: string; tone: Tone }[];
}

export interface GardenPane {
  puzzle: "garden";
  draft: GardenDraft;
  film?: GardenFilm | undefined;
}

export interface AtelierPane {
  puzzle: "atelier";
  draft: AtelierDraft;
  film?: AtelierFilm | undefined;
  /** The material that is being edited. */
  selected?: number | undefined;
  /** A material in the user's hand, and where it would land. */
  held?: { step: Step; at: Point; lands: boolean } | undefined;
}

export type Pane = (GardenPane | AtelierPane) & { marks: Marks; title?: { text: string; tone: Tone } };

export interface View {
  theme: Theme;
  camera: Camera;
  /** Device pixels to one CSS pixel. */
  scale: number;
  times: boolean;
  coordinates: boolean;
}

export interface Scene extends View {
  /** One, or the right run and a mistaken one. */
  panes: Pane[];
}

/** A grid's top-left corner and the side of one cell. */
export interface Grid extends Point {
  cell: number;
  rows: number;
  cols: number;
}

export function rowAndCol(cell: number, cols: number): [number, number] {
  return [Math.floor(cell / cols), cell % cols];
}

export function corner(grid: Grid, cell: number): Point {
  const [row, col] = rowAndCol(cell, grid.cols);
  return { x: grid.x + col * grid.cell, y: grid.y + row * grid.cell };
}

export function centre(grid: Grid, cell: number): Point {
  const { x, y } = corner(grid, cell);
  return { x: x + grid.cell / 2, y: y + grid.cell / 2 };
}

export function cellAt(grid: Grid, point: Point): number | undefined {
  const row = Math.floor((point.y - grid.y) / grid.cell);
  const col = Math.floor((point.x - grid.x) / grid.cell);
  return row >= 0 && row < grid.rows && col >= 0 && col < grid.cols ? row * grid.cols + col : undefined;
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}
