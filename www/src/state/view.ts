// How the board is looked at.
import { computed, signal } from "@preact/signals";
import { WHOLE } from "../board/scene";

export const boardSize = signal({ width: 0, height: 0, scale: 1 });
export const camera = signal(WHOLE);
export const showsTimes = signal(false);
export const showsCoordinates = signal(false);
export const showsGroups = signal(false);

/** The cell under the mouse, and the one that was tapped or arrowed to. */
export const hovered = signal<number | undefined>(undefined);
export const cursor = signal<number | undefined>(undefined);
export const focused = computed(() => hovered.value ?? cursor.value);
