// The text, and what it solves to. The newest text always wins.
import { computed, effect, signal } from "@preact/signals";
import { type Best, type Draft, type Kind, type Reading, read } from "#lean";
import { eachPart } from "../workers/pool";
import { reportError } from "./notice";

export const text = signal("");
export const reading = computed(() => read(text.value));

export interface Solved {
  text: string;
  /** The text's own draft or, while it has no puzzle's form, the last one that did. */
  draft: Draft | undefined;
  reading?: Reading;
  /** The best so far, which is the answer once the search is done. */
  best?: Best | undefined;
  status: "refused" | "searching" | "stopped" | "done";
  share: number;
}

/** What the board shows. It trails the text by a moment, so that typing and painting do not flicker. */
export const solved = signal<Solved>({ text: "", draft: undefined, status: "refused", share: 0 });
export const solvedText = computed(() => solved.value.text);
export const draft = computed(() => solved.value.draft);
export const kind = computed<Kind>(() => draft.value?.puzzle ?? "garden");
export const isValid = computed(() => solved.value.status !== "refused");
/** Whether the board is left over from before the text lost its form. */
export const isOutdated = computed(() => !solved.value.reading?.draft);
export const answer = computed(() =>
  solved.value.status === "done" && solved.value.text === text.value ? solved.value.best : undefined,
);

/** How long a search may run before its progress shows, and the time between reports, in milliseconds. */
const PATIENCE = 100;
const attempts = signal(0);
let stop: (() => void) | undefined;
let isBoardBehind = false;

export const stopSearch = (): void => stop?.();

export function restartSearch(): void {
  attempts.value++;
}

export function keepSolved(): void {
  effect(() => {
    attempts.value;
    const state: Solved = {
      text: text.value,
      reading: reading.value,
      draft: reading.value.draft ?? solved.peek().draft,
      status: "searching",
      share: 0,
    };
    if (reading.value.problem) {
      isBoardBehind = false;
      solved.value = { ...state, status: "refused" };
      return;
    }
    return search(state);
  });
}

function search(state: Solved): () => void {
  const controller = new AbortController();
  const publish = (status: Solved["status"]): void => {
    if (controller.signal.aborted) return;
    isBoardBehind = false;
    solved.value = { ...state, status };
    if (status !== "searching") end();
  };
  const reports = setInterval(() => publish("searching"), PATIENCE);
  const end = (): void => {
    clearInterval(reports);
    controller.abort();
  };
  stop = () => publish("stopped");
  // Edits that come faster than their answers must not keep the board from ever catching up.
  if (isBoardBehind) publish("searching");
  else isBoardBehind = true;

  let bestPart = 0;
  const keepBest = (best: Best, part: number, share: number): void => {
    const lead = best.score - (state.best?.score ?? -1);
    if (lead > 0 || (lead === 0 && part < bestPart)) [state.best, bestPart] = [best, part];
    state.share = share;
  };
  eachPart(state.text, controller.signal, (api, part) => api.bestIn(state.text, part), keepBest).then(
    () => publish("done"),
    (error) => {
      if (!controller.signal.aborted) reportError(error);
      publish("stopped");
    },
  );
  return end;
}
