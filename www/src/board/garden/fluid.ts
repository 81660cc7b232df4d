// Fluid, which flows into each cell from the side that it came from.
import type { GardenFilm } from "#lean";
import { blend, clamp, label, outline, phase, setFont, slab } from "../draw";
import type { Palette } from "../palette";
import { type Context, centre, corner, type Grid } from "../scene";
import { GREEN, PLOT, poolCorners, RED } from "./layout";

/** How much of the step that ends at `steps[cell]` has passed, from 0 to 1. */
export function progress(steps: Int32Array, cell: number, time: number): number {
  const step = steps[cell] ?? -1;
  return step < 0 ? 0 : clamp(time - step + 1, 0, 1);
}

const SHADES = 12;

/** Gives each wet cell its colour, which pales with the time since the fluid set out. */
export function shading(
  film: GardenFilm,
  palette: Palette,
): { colours: string[]; of: (cell: number) => number } {
  const ramp = (from: string, to: string): string[] =>
    Array.from({ length: SHADES }, (_, shade) => blend(from, to, shade / (SHADES - 1)));
  const colours = [
    ...ramp(palette.green, palette.greenFar),
    ...ramp(palette.red, palette.redFar),
    palette.stray,
  ];
  const last = film.arrival.reduce((most, second) => Math.max(most, second), 4);
  const of = (cell: number): number => {
    const shade = Math.round(((film.arrival[cell] ?? 0) / last) * (SHADES - 1));
    return film.fluid[cell] === GREEN ? shade : film.fluid[cell] === RED ? SHADES + shade : 2 * SHADES;
  };
  return { colours, of };
}

/** The way from one cell to its neighbour. */
function heading(grid: Grid, from: number, to: number): [number, number] {
  return Math.abs(to - from) === grid.cols ? [0, Math.sign(to - from)] : [Math.sign(to - from), 0];
}

/** Fills a cell from one side, as far as `reach`, with a front that is round while it moves. */
function flow(
  context: Context,
  grid: Grid,
  cell: number,
  from: number,
  progress: number,
  reach: number,
  radii: number[],
  colour: string,
): void {
  const { x, y } = corner(grid, cell);
  const [across, down] = heading(grid, from, cell);
  const share = Math.min(progress, reach);
  const [width, height] = [across ? grid.cell * share : grid.cell, down ? grid.cell * share : grid.cell];
  const isFront = [
    across < 0 || down < 0,
    across > 0 || down < 0,
    across > 0 || down > 0,
    across < 0 || down > 0,
  ];
  const front = grid.cell * 0.4 * (1 - phase(progress, 0.7, 1));
  const corners = radii.map((radius, index) => (isFront[index] ? Math.max(radius, front) : radius));
  slab(
    context,
    across < 0 ? x + grid.cell - width : x,
    down < 0 ? y + grid.cell - height : y,
    width,
    height,
    corners,
    colour,
  );
}

export function paintFluid(
  context: Context,
  film: GardenFilm,
  grid: Grid,
  wet: number[],
  palette: Palette,
  time: number,
): void {
  const shades = shading(film, palette);
  const colourOf = (cell: number): string => shades.colours[shades.of(cell)] ?? palette.stray;
  const filled = (cell: number): number => progress(film.reached, cell, time);
  for (const cell of wet) {
    const radii = poolCorners(grid, cell, filled);
    const colour = colourOf(cell);
    if (filled(cell) === 1 && radii.every((radius) => radius === 0)) {
      const { x, y } = corner(grid, cell);
      context.fillStyle = colour;
      context.fillRect(x, y, grid.cell, grid.cell);
    } else {
      flow(context, grid, cell, film.from[cell] ?? cell, filled(cell), 1, radii, colour);
    }
    const met = film.met[cell] ?? -1;
    const meeting = progress(film.bloomed, cell, time);
    if (meeting > 0) flow(context, grid, cell, met, meeting, 0.5, radii, colourOf(met));
  }
}

/** Green carries an arrowhead and red a dot, so colour is not the only cue. Unused plots keep a ring. */
export function paintFluidSigns(
  context: Context,
  film: GardenFilm,
  grid: Grid,
  settled: number[],
  palette: Palette,
): void {
  const reach = Math.max(grid.cell * 0.085, 1.4);
  context.globalAlpha = 0.55;
  for (const cell of settled) {
    const { x, y } = centre(grid, cell);
    context.beginPath();
    if (film.fluid[cell] === GREEN) {
      const [across, down] = heading(grid, film.from[cell] ?? cell, cell);
      context.lineTo(x - (across * 0.5 + down) * reach, y - (down * 0.5 + across) * reach);
      context.lineTo(x + across * reach * 0.5, y + down * reach * 0.5);
      context.lineTo(x - (across * 0.5 - down) * reach, y - (down * 0.5 - across) * reach);
      outline(context, reach * 0.5, palette.greenDeep);
    } else if (film.fluid[cell] === RED) {
      context.arc(x, y, reach * 0.7, 0, 2 * Math.PI);
      context.fillStyle = palette.redMark;
      context.fill();
    }
  }
  context.globalAlpha = 1;
}

export function paintUnusedPlots(
  context: Context,
  film: GardenFilm,
  grid: Grid,
  wet: number[],
  palette: Palette,
): void {
  context.setLineDash([grid.cell * 0.06, grid.cell * 0.112]);
  for (const cell of wet.filter((cell) => film.draft.ground[cell] === PLOT && film.from[cell] !== cell)) {
    const { x, y } = centre(grid, cell);
    context.beginPath();
    context.arc(x, y, grid.cell * 0.33, 0, 2 * Math.PI);
    outline(context, grid.cell * 0.04, film.fluid[cell] === RED ? palette.redMark : palette.greenDeep);
  }
  context.setLineDash([]);
}

export function paintTimes(
  context: Context,
  film: GardenFilm,
  grid: Grid,
  settled: number[],
  palette: Palette,
): void {
  const size = Math.max(grid.cell * 0.36, Math.min(grid.cell * 0.55, 12));
  setFont(context, size);
  for (const cell of settled) {
    const { x, y } = centre(grid, cell);
    context.fillStyle = film.fluid[cell] === RED ? palette.petal : palette.greenDeep;
    context.fillText(`${film.arrival[cell]}`, x, y + size * 0.36);
  }
}

export function paintFlowerTime(
  context: Context,
  film: GardenFilm,
  grid: Grid,
  cell: number,
  palette: Palette,
): void {
  label(context, `${film.arrival[cell]}`, centre(grid, cell), grid.cell * 0.36, palette.redDeep, 700);
}
