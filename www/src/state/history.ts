// Every change of the text goes through here, so that it can be undone.
import { batch, computed, signal } from "@preact/signals";
import type { Choice, Draft } from "#lean";
import { WHOLE } from "../board/scene";
import { notice } from "./notice";
import { END, jumpTo, playing, present } from "./player";
import { reading, text } from "./puzzle";
import { flaw, own, picked } from "./run";
import { camera, cursor, hovered } from "./view";

interface Version {
  text: string;
  own: Choice | undefined;
}

const MOST_VERSIONS = 200;
const MOST_CHARACTERS = 8_000_000;

const past = signal<Version[]>([]);
const future = signal<Version[]>([]);
let lastGroup: object | undefined;

export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);

const current = (): Version => ({ text: text.value, own: own.value });

function outline(draft: Draft | undefined): string {
  return draft?.puzzle === "garden" ? `${draft.rows} ${draft.cols}` : `${draft?.puzzle}`;
}

/** Whatever belonged to the old text goes with it. */
function show(version: Version): void {
  const before = outline(reading.value.draft);
  text.value = version.text;
  own.value = version.own;
  picked.value = flaw.value = undefined;
  if (outline(reading.value.draft) !== before) {
    cursor.value = hovered.value = undefined;
    camera.value = WHOLE;
  }
  if (!playing.value) jumpTo(END);
}

/** Changes that pass the same `group` one after another are undone together. */
export function changeText(changed: string, group: object = {}): void {
  if (changed === text.value) return;
  batch(() => {
    if (group !== lastGroup) {
      const versions = [...past.value, current()].slice(-MOST_VERSIONS);
      while (
        versions.length > 1 &&
        versions.reduce((sum, { text }) => sum + text.length, 0) > MOST_CHARACTERS
      )
        versions.shift();
      past.value = versions;
    }
    lastGroup = group;
    future.value = [];
    show({ text: changed, own: undefined });
  });
}

/** No text that is accepted has more characters. A text box would choke long before Rust refused it. */
export const LONGEST_TEXT = 2 ** 20;

export function refuseAsTooLong(): void {
  notice.value = { text: ({ input }) => input.tooLong };
}

/** A whole new puzzle, which then plays. */
export function openText(opened: string): void {
  if (opened.length > LONGEST_TEXT) {
    refuseAsTooLong();
    return;
  }
  batch(() => {
    // A text box has only one kind of line end, and places in errors must match it.
    changeText(opened.replace(/\r\n?/g, "\n"));
    cursor.value = undefined;
    present();
  });
}

function travel(from: typeof past, to: typeof past): void {
  const version = from.value.at(-1);
  if (!version) return;
  batch(() => {
    to.value = [...to.value, current()];
    from.value = from.value.slice(0, -1);
    lastGroup = undefined;
    show(version);
  });
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);
