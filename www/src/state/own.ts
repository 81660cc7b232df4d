// Building one's own placement or recipe.
import { batch, computed, signal } from "@preact/signals";
import type { Fluid, Placement, Step } from "#lean";
import { PLOT } from "../board/garden/layout";
import { type AtelierPane, rowAndCol } from "../board/scene";
import { jumpTo, present, step } from "./player";
import { draft } from "./puzzle";
import { own, run } from "./run";

export const held = signal<AtelierPane["held"]>(undefined);

export const ownPlacement = computed<Placement>(() =>
  own.value && "green" in own.value ? own.value : { green: [], red: [] },
);
export const ownSteps = computed<Step[]>(() => (own.value && "steps" in own.value ? own.value.steps : []));
/** The step of the recipe that the board shows, and that dragging changes. */
export const activeStep = computed(() => Math.max(0, step.value - 1));

export function fluidOn(row: number, col: number): Fluid | undefined {
  return (["green", "red"] as const).find((fluid) =>
    ownPlacement.value[fluid].some(([r, c]) => r === row && c === col),
  );
}

/** Steps a plot through empty, green and red, skipping a colour that has run out. False if it is no plot. */
export function cyclePlot(cell: number): boolean {
  const garden = draft.value;
  if (garden?.puzzle !== "garden" || garden.ground[cell] !== PLOT) return false;
  const [row, col] = rowAndCol(cell, garden.cols);
  const others = (fluid: Fluid): Placement[Fluid] =>
    ownPlacement.value[fluid].filter(([r, c]) => r !== row || c !== col);
  const placement = { green: others("green"), red: others("red") };
  const before = fluidOn(row, col);
  if (before === undefined && placement.green.length < garden.greens) placement.green.push([row, col]);
  else if (before !== "red" && placement.red.length < garden.reds) placement.red.push([row, col]);
  batch(() => {
    own.value = placement;
    if (run.value) present();
  });
  return true;
}

export function startRecipe(): void {
  batch(() => {
    own.value = { steps: [0, 1, 2].map((material) => ({ material, turns: 0, row: 0, col: 0 })) };
    jumpTo(1);
  });
}

function showSteps(steps: Step[], index: number): void {
  batch(() => {
    own.value = { steps };
    jumpTo(index + 1);
  });
}

/** Taking a material that another step has gives that step the old one. */
export function setStep(index: number, change: Partial<Step>): void {
  const old = ownSteps.value[index];
  if (!old) return;
  const displaced = (step: Step): Step =>
    step.material === change.material ? { ...step, material: old.material } : step;
  showSteps(ownSteps.value.map(displaced).with(index, { ...old, ...change }), index);
}

export function swapSteps(index: number, other: number): void {
  const steps = ownSteps.value;
  showSteps(
    steps.map((step, nth) => steps[nth === index ? other : nth === other ? index : nth] ?? step),
    other,
  );
}
