// The generator's settings.
import { computed, signal } from "@preact/signals";
import { type Blueprint, generate, type Shape, shapes } from "#lean";
import { openText } from "./history";
import { kind } from "./puzzle";

export const SIZES = {
  tiny: { rows: 4, cols: 4, plots: 4, greens: 1, reds: 2, materials: 3 },
  small: { rows: 12, cols: 12, plots: 8, greens: 2, reds: 2, materials: 5 },
  medium: { rows: 25, cols: 25, plots: 10, greens: 3, reds: 3, materials: 8 },
  contest: { rows: 50, cols: 50, plots: 10, greens: 3, reds: 4, materials: 10 },
  huge: { rows: 256, cols: 256, plots: 14, greens: 4, reds: 5, materials: 100 },
} satisfies Record<string, Blueprint>;

export const size = signal<keyof typeof SIZES>("small");
export const seed = signal(1);
export const chosenShape = signal<Shape | undefined>(undefined);
export const offeredShapes = computed(() => shapes(kind.value));
export const shape = computed(
  () => offeredShapes.value.find((shape) => shape === chosenShape.value) ?? offeredShapes.value[0] ?? "lakes",
);

export function generateThis(): void {
  openText(generate({ ...SIZES[size.value], shape: shape.value, seed: seed.value }));
}

export function generateAnother(): void {
  seed.value = Math.floor(Math.random() * 100_000);
  generateThis();
}
