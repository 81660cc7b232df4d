// The player. `step` is where it stands; `time` glides there, and is what the board draws.
import { batch, computed, effect, signal } from "@preact/signals";
import { clamp } from "../board/draw";
import { reducesMotion } from "./appearance";
import { kind, solved, text } from "./puzzle";
import { films, grain } from "./run";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** A step past every run's end, which stays at the end when the run changes. */
export const END = 2 ** 32 - 1;

export const speed = signal(1);
export const playing = signal(false);
export const wantedStep = signal(END);
const glided = signal(END);

export const lastStep = computed(() => Math.max(1, ...films.value.map((film) => film.scores.length)) - 1);
export const step = computed(() => Math.min(wantedStep.value, lastStep.value));
const glidedInRun = computed(() => Math.min(glided.value, lastStep.value));
export const time = computed(() => (reducesMotion.value ? step.value : glidedInRun.value));

/** Steps per second. Long runs go faster, so that none drags. */
const pace = computed(() => {
  if (grain.value === "fine") return Math.max(2, lastStep.value / 300) * speed.value;
  return (kind.value === "atelier" ? 0.45 : Math.max(1.8, lastStep.value / 15)) * speed.value;
});

export function jumpTo(target: number): void {
  batch(() => {
    playing.value = false;
    wantedStep.value = glided.value = target;
  });
}

export function stepBy(steps: number): void {
  const from = step.value;
  batch(() => {
    playing.value = false;
    glided.value = from;
    wantedStep.value = clamp(from + steps, 0, lastStep.value);
  });
}

export function playFromStart(): void {
  batch(() => {
    jumpTo(0);
    playing.value = true;
  });
}

/** Shows a new run: played from its start, or just its end for those who want less motion. */
export function present(): void {
  if (reducesMotion.value) jumpTo(END);
  else playFromStart();
}

export function playOrPause(): void {
  if (playing.value) playing.value = false;
  else if (step.value === lastStep.value) playFromStart();
  else playing.value = true;
}

export function changeSpeed(notches: number): void {
  speed.value = SPEEDS[SPEEDS.indexOf(speed.value) + notches] ?? speed.value;
}

function advance(seconds: number): void {
  // The run that is to be played may still be on its way.
  if (solved.value.text !== text.value || (playing.value && solved.value.status === "searching")) return;
  const now = glidedInRun.value;
  if (playing.value) {
    glided.value = Math.min(now + seconds * pace.value, lastStep.value);
    wantedStep.value = Math.ceil(glided.value);
    playing.value = glided.value < lastStep.value;
  } else {
    const reach = seconds * pace.value * (step.value < now ? 4 : 1.5);
    glided.value = clamp(step.value, now - reach, now + reach);
  }
}

export function keepTime(): void {
  const isMoving = computed(() => playing.value || glidedInRun.value !== step.value);
  effect(() => {
    if (!isMoving.value) return;
    let before = performance.now();
    const tick = (now: number): void => {
      frame = requestAnimationFrame(tick);
      batch(() => advance(clamp(now - before, 0, 100) / 1000));
      before = now;
    };
    let frame = requestAnimationFrame(tick);
    return () => cancelAnimationFrame(frame);
  });
}
