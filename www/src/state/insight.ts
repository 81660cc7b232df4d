// What Rust says about the focused cell, the current queue pop, and the plots.
import { computed } from "@preact/signals";
import { type AtelierStory, explainAtelier, explainGarden, type GardenStory, islands, pop } from "#lean";
import { step } from "./player";
import { isValid, kind, solvedText } from "./puzzle";
import { comparison, grain, ifItFits, mode, run, topic } from "./run";
import { focused } from "./view";

export const explains = computed(
  () => !comparison.value && mode.value === "watch" && topic.value !== "algorithm",
);

export const story = computed<GardenStory | AtelierStory | undefined>(() => {
  const cell = focused.value;
  if (!run.value || cell === undefined || !(explains.value || mode.value === "try")) return undefined;
  const { text, choice } = run.value;
  return ifItFits(() =>
    "steps" in choice ? explainAtelier(text, choice, cell) : explainGarden(text, choice, cell),
  );
});

export const currentPop = computed(() => {
  const choice = run.value?.choice;
  return run.value && choice && "green" in choice && grain.value === "fine"
    ? pop(run.value.text, choice, step.value)
    : undefined;
});

/** In the atelier, cell by cell: the cell that this step changes, and its sum. */
export const currentSum = computed(() => {
  if (run.value?.film.puzzle !== "atelier" || grain.value !== "fine" || !("steps" in run.value.choice))
    return undefined;
  const turns = run.value.film.firings.flatMap((firing) =>
    firing.cells.map((cell, nth) => ({ firing, cell, nth })),
  );
  const turn = turns[step.value - 1];
  const sums = turn && explainAtelier(run.value.text, run.value.choice, turn.cell).sums;
  const sum = sums?.find(({ material }) => material === turn?.firing.step.material);
  return turn && sum && { ...turn, sum };
});

export const plotIslands = computed(() =>
  isValid.value && kind.value === "garden" ? islands(solvedText.value) : [],
);

/** Without G, which marks a green seed. */
const LETTERS = "ABCDEFHJ";

/** Plots that can make a flower together, lettered. A plot that can meet no other has no letter. */
export const plotGroups = computed(() => {
  const groups = plotIslands.value.flatMap(({ even, odd }) =>
    [even, odd].map((cells) => ({ cells, sharesIsland: cells.length < even.length + odd.length })),
  );
  const lettered = groups.filter(({ cells }) => cells.length > 1);
  return groups.map((group) => ({ ...group, letter: LETTERS[lettered.indexOf(group)] }));
});
