// The histogram of every placement or recipe.
import { useSignal } from "@preact/signals";
import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { census, isCancelled, lastPick, pick, setCancelled } from "../state/census";
import { answer, kind, text } from "../state/puzzle";
import { hidesBest, picked, run } from "../state/run";
import { Button, Progress } from "../ui/controls";
import { words } from "../words";

export function AllScores(): JSX.Element {
  const { all } = words.value;
  if (hidesBest.value) return <p class="quiet">{all.hidden}</p>;
  return census.value?.share === 1 ? <Counted counts={census.value.counts} /> : <Counting />;
}

export function Counting(): JSX.Element {
  const { all, answer: says } = words.value;
  if (!answer.value) return <p class="quiet">{says.none}</p>;
  if (!isCancelled.value)
    return (
      <Progress label={all.counting} share={census.value?.share ?? 0} onStop={() => setCancelled(true)} />
    );
  return (
    <div class="row">
      <p class="grow quiet">{all.cancelled}</p>
      <Button label={all.restart} onClick={() => setCancelled(false)} />
    </div>
  );
}

function Counted({ counts }: { counts: number[] }): JSX.Element {
  const { all } = words.value;
  const best = counts.length - 1;
  const request = lastPick.value?.text === text.value && picked.value ? lastPick.value : undefined;
  const score = request?.score ?? run.value?.film.scores.at(-1) ?? best;
  const nth = request?.nth ?? 0;
  const total = counts.reduce((sum, count) => sum + count);
  const ties = counts[score] ?? 0;
  return (
    <>
      <p id="census">{all.summary(total, counts[best] ?? 0, kind.value)}</p>
      <Histogram counts={counts} score={score} />
      <div class="row">
        <Button
          look="icon"
          icon={ChevronLeft}
          label={all.previous}
          disabled={ties < 2}
          onClick={() => pick(score, (nth + ties - 1) % ties)}
        />
        <p class="grow centred" aria-live="polite">
          {all.nth(nth + 1, ties)}
        </p>
        <Button
          look="icon"
          icon={ChevronRight}
          label={all.next}
          disabled={ties < 2}
          onClick={() => pick(score, (nth + 1) % ties)}
        />
      </div>
      {score === best ? (
        <p class="quiet">{all.hint}</p>
      ) : (
        <Button label={all.best} onClick={() => pick(best, 0)} />
      )}
    </>
  );
}

function Histogram({ counts, score }: { counts: number[]; score: number }): JSX.Element {
  const { all } = words.value;
  const pointed = useSignal<number | undefined>(undefined);
  const scores = counts.flatMap((count, score) => (count > 0 ? [score] : []));
  const least = scores[0] ?? 0;
  const tallest = Math.max(...counts);
  const span = counts.length - least;
  const gap = span > 60 ? 0 : 0.08;
  // The rare scores are the interesting ones, so no bar is too low to see.
  const bar = (score: number): string =>
    `M${score + gap} 100v${-3 - (97 * (counts[score] ?? 0)) / tallest}h${1 - 2 * gap}V100z`;
  const nearest = (event: MouseEvent & { currentTarget: SVGElement }): number => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const at = least + ((event.clientX - left) / width) * span - 0.5;
    return scores.reduce((near, score) => (Math.abs(score - at) < Math.abs(near - at) ? score : near));
  };
  const described = pointed.value ?? score;
  return (
    <div class="histogram">
      <svg
        viewBox={`${least} 0 ${span} 100`}
        preserveAspectRatio="none"
        aria-hidden="true"
        onPointerMove={(event) => (pointed.value = nearest(event))}
        onPointerLeave={() => (pointed.value = undefined)}
        onClick={(event) => pick(nearest(event), 0)}
      >
        <path d={scores.map(bar).join("")} />
        <path class="pointed" d={bar(described)} />
        <path class="chosen" d={bar(score)} />
      </svg>
      <input
        type="range"
        class="unseen"
        min={0}
        max={scores.length - 1}
        value={scores.indexOf(score)}
        aria-label={all.score}
        aria-valuetext={all.bar(score, counts[score] ?? 0, kind.value)}
        onInput={(event) => pick(scores[event.currentTarget.valueAsNumber] ?? score, 0)}
      />
      <div class="row quiet">
        <span>{least}</span>
        <strong class="grow centred">{all.bar(described, counts[described] ?? 0, kind.value)}</strong>
        <span>{counts.length - 1}</span>
      </div>
    </div>
  );
}
