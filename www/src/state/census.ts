// How many choices reach each score. It is counted only on demand, after the answer.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Choice } from "#lean";
import { eachPart, firstWorker } from "../workers/pool";
import { reportError } from "./notice";
import { present } from "./player";
import { answer, text } from "./puzzle";
import { hidesBest, mode, picked, topic } from "./run";

export interface Census {
  text: string;
  /** By score. */
  counts: number[];
  /** The same for each part of the search, to find a choice again. */
  parts: Uint32Array[];
  share: number;
}

const counted = signal<Census | undefined>(undefined);
const cancelledFor = signal<string | undefined>(undefined);

export const census = computed(() => (counted.value?.text === text.value ? counted.value : undefined));
export const isCancelled = computed(() => cancelledFor.value === text.value);
/** Which choice was last asked for. */
export const lastPick = signal<{ text: string; score: number; nth: number } | undefined>(undefined);

export function setCancelled(cancelled: boolean): void {
  cancelledFor.value = cancelled ? text.value : undefined;
}

export function keepCounted(): void {
  const isShown = computed(
    () => !hidesBest.value && (mode.value === "try" || (mode.value === "watch" && topic.value === "all")),
  );
  effect(() => {
    if (!isShown.value || !answer.value || isCancelled.value || census.peek()?.share === 1) return;
    const controller = new AbortController();
    const state: Census = { text: text.value, counts: [], parts: [], share: 0 };
    const add = (counts: Uint32Array, part: number, share: number): void => {
      state.parts[part] = counts;
      counts.forEach((count, score) => {
        state.counts[score] = (state.counts[score] ?? 0) + count;
      });
      counted.value = { ...state, share };
    };
    eachPart(state.text, controller.signal, (api, part) => api.tallyIn(state.text, part), add).catch(
      reportError,
    );
    return () => controller.abort();
  });
}

/** Plays the `nth` choice that reaches a score. */
export async function pick(score: number, nth: number): Promise<void> {
  if (!census.value) return;
  const { text: source, parts } = census.value;
  const request = { text: source, score, nth };
  lastPick.value = request;
  let [part, left] = [0, nth];
  for (; part < parts.length && left >= (parts[part]?.[score] ?? 0); part++)
    left -= parts[part]?.[score] ?? 0;
  const choice = await firstWorker
    .call<Choice>((api) => api.nthIn(source, part, score, left))
    .catch(reportError);
  if (!choice || lastPick.value !== request || source !== text.value) return;
  batch(() => {
    picked.value = choice;
    present();
  });
}
