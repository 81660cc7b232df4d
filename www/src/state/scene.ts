// Gathers the state into the scene that the board draws.
import { computed } from "@preact/signals";
import type { Film, GardenStory, Pop } from "#lean";
import { seedBadge } from "../board/garden/paint";
import type { Marks, Pane, Scene } from "../board/scene";
import { words } from "../words";
import { theme } from "./appearance";
import { editedMaterial } from "./editing";
import { currentPop, currentSum, explains, plotGroups, story } from "./insight";
import { held, ownPlacement } from "./own";
import { step } from "./player";
import { draft } from "./puzzle";
import { comparison, mode, run } from "./run";
import { boardSize, camera, focused, showsCoordinates, showsGroups, showsTimes } from "./view";

function storyMarks({ journeys, blocked }: GardenStory): Marks {
  const paths = journeys.map(({ fluid, path }) => ({ cells: path, tone: fluid }));
  if (!blocked) return { paths };
  return {
    paths: [{ cells: blocked.path, tone: "warning" }, ...paths],
    rings: [{ cell: blocked.flower, tone: "warning" }],
  };
}

function popMarks({ popped, queue }: Pop): Marks {
  const rings = queue.map(({ cell, flower }) => ({
    cell,
    tone: flower ? ("warning" as const) : ("faint" as const),
  }));
  return {
    rings: popped ? [...rings, { cell: popped.cell, tone: popped.flower ? "warning" : "focus" }] : rings,
  };
}

function groupMarks(): Marks {
  const badges = plotGroups.value.flatMap(({ cells, letter }) =>
    cells.map((cell) => ({
      cell,
      text: letter ?? "×",
      tone: letter ? ("focus" as const) : ("faint" as const),
    })),
  );
  return { badges };
}

function unfinishedMarks(cols: number): Marks {
  const badges = (["green", "red"] as const).flatMap((fluid) =>
    ownPlacement.value[fluid].map(([row, col]) => seedBadge(row * cols + col, fluid)),
  );
  return { badges };
}

const marks = computed<Marks>(() => {
  const all: (Marks | false | undefined)[] = [
    story.value && "journeys" in story.value && storyMarks(story.value),
    currentPop.value && popMarks(currentPop.value),
    currentSum.value && { rings: [{ cell: currentSum.value.cell, tone: "focus" }] },
    showsGroups.value && explains.value && groupMarks(),
    mode.value === "try" &&
      !run.value &&
      draft.value?.puzzle === "garden" &&
      unfinishedMarks(draft.value.cols),
    focused.value !== undefined && !held.value && { rings: [{ cell: focused.value, tone: "focus" }] },
  ];
  const present = all.filter((marks) => !!marks);
  return {
    paths: present.flatMap(({ paths }) => paths ?? []),
    rings: present.flatMap(({ rings }) => rings ?? []),
    badges: present.flatMap(({ badges }) => badges ?? []),
  };
});

function filmPane(film: Film, marks: Marks): Pane {
  return film.puzzle === "garden"
    ? { puzzle: "garden", draft: film.draft, film, marks }
    : { puzzle: "atelier", draft: film.draft, film, marks };
}

const panes = computed<Pane[]>(() => {
  if (comparison.value) {
    const { right, wrong, cells, step: parting } = comparison.value;
    const marks: Marks = {
      rings: step.value === parting ? cells.map((cell) => ({ cell, tone: "warning" })) : [],
    };
    return [
      { ...filmPane(right, marks), title: { text: `✓ ${words.value.board.right}`, tone: "green" } },
      { ...filmPane(wrong, marks), title: { text: `✗ ${words.value.board.mistaken}`, tone: "red" } },
    ];
  }
  if (!draft.value) return [];
  const still: Pane =
    draft.value.puzzle === "garden"
      ? { puzzle: "garden", draft: draft.value, marks: marks.value }
      : { puzzle: "atelier", draft: draft.value, marks: marks.value };
  const pane = run.value ? filmPane(run.value.film, marks.value) : still;
  if (pane.puzzle === "garden") return [pane];
  const selected = Math.min(editedMaterial.value, pane.draft.materials.length - 1);
  return [mode.value === "edit" ? { ...pane, selected } : { ...pane, held: held.value }];
});

export const scene = computed<Scene>(() => ({
  panes: panes.value,
  theme: theme.value,
  camera: camera.value,
  scale: boardSize.value.scale,
  times: showsTimes.value,
  coordinates: showsCoordinates.value,
}));
