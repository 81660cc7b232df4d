// One's own placement or recipe, and how it compares.
import { ArrowDown, ArrowUp, Play, RotateCw } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { GardenDraft, Step } from "#lean";
import { PLOT } from "../board/garden/layout";
import { rowAndCol } from "../board/scene";
import { census } from "../state/census";
import {
  activeStep,
  cyclePlot,
  fluidOn,
  ownPlacement,
  ownSteps,
  setStep,
  startRecipe,
  swapSteps,
} from "../state/own";
import { jumpTo, playFromStart } from "../state/player";
import { answer, draft, isValid, kind } from "../state/puzzle";
import { hidesBest, own, run } from "../state/run";
import { Button, Select } from "../ui/controls";
import { Swatch } from "../ui/Legend";
import { words } from "../words";
import { cellName } from "../words/stories";
import { Counting } from "./AllScores";
import { Story } from "./Story";

export function Try(): JSX.Element {
  const score = run.value?.film.scores.at(-1);
  if (!isValid.value || !draft.value) return <p class="quiet">{words.value.own.invalid}</p>;
  return (
    <>
      {draft.value.puzzle === "garden" ? (
        <Plots garden={draft.value} />
      ) : (
        <Steps materials={draft.value.materials.length} />
      )}
      <div aria-live="polite">{score !== undefined && <Standing score={score} />}</div>
      {run.value && <Story />}
    </>
  );
}

function Plots({ garden }: { garden: GardenDraft }): JSX.Element {
  const { own: says, fluids } = words.value;
  const plots = [...garden.ground.keys()].filter((cell) => garden.ground[cell] === PLOT);
  return (
    <>
      <p class="quiet">{says.gardenHint}</p>
      <div class="chips">
        {plots.map((cell) => {
          const fluid = fluidOn(...rowAndCol(cell, garden.cols));
          return (
            <button key={cell} type="button" class="chip" onClick={() => cyclePlot(cell)}>
              <Swatch of={fluid ?? "plot"} /> {cellName(cell, garden.cols)}
              <span class="unseen">{fluid ? fluids[fluid] : says.empty}</span>
            </button>
          );
        })}
      </div>
      <div class="row">
        <p class="grow" aria-live="polite">
          {fluids.green} {says.placed(ownPlacement.value.green.length, garden.greens)} · {fluids.red}{" "}
          {says.placed(ownPlacement.value.red.length, garden.reds)}
        </p>
        <Button label={says.clear} disabled={!own.value} onClick={() => (own.value = undefined)} />
      </div>
    </>
  );
}

function Steps({ materials }: { materials: number }): JSX.Element {
  const hasRecipe = run.value !== undefined;
  useLayoutEffect(() => {
    if (!hasRecipe) startRecipe();
  }, [hasRecipe]);
  return (
    <>
      <p class="quiet">{words.value.own.atelierHint}</p>
      <div class="stack tight">
        {ownSteps.value.map((step, index) => (
          <StepRow key={index} step={step} index={index} materials={materials} />
        ))}
      </div>
    </>
  );
}

function StepRow({ step, index, materials }: { step: Step; index: number; materials: number }): JSX.Element {
  const { own: says, edit } = words.value;
  const options = [...Array(materials).keys()];
  return (
    <fieldset class="item step-row" aria-label={says.step(index)} aria-current={activeStep.value === index}>
      <button type="button" class="badge" aria-label={says.step(index)} onClick={() => jumpTo(index + 1)}>
        {index + 1}
      </button>
      <Select
        bare
        label={edit.material}
        options={options}
        value={step.material}
        name={(material) => `#${material + 1}`}
        onChange={(material) => setStep(index, { material })}
      />
      <Button
        look="icon"
        icon={RotateCw}
        label={says.turn(step.turns)}
        onClick={() => setStep(index, { turns: (step.turns + 1) % 4 })}
      />
      <div class="corners">
        {[0, 1, 2, 3].map((corner) => {
          const [row, col] = rowAndCol(corner, 2);
          const label = says.corner(cellName(corner, 2));
          return (
            <button
              key={corner}
              type="button"
              title={label}
              aria-label={label}
              aria-pressed={step.row === row && step.col === col}
              onClick={() => setStep(index, { row, col })}
            />
          );
        })}
      </div>
      <Button
        look="icon"
        icon={ArrowUp}
        label={says.earlier}
        disabled={index === 0}
        onClick={() => swapSteps(index, index - 1)}
      />
      <Button
        look="icon"
        icon={ArrowDown}
        label={says.later}
        disabled={index === 2}
        onClick={() => swapSteps(index, index + 1)}
      />
    </fieldset>
  );
}

function Standing({ score }: { score: number }): JSX.Element {
  const { own: says } = words.value;
  const best = hidesBest.value ? undefined : answer.value?.score;
  const counts = census.value?.share === 1 ? census.value.counts : undefined;
  const from = (least: number): number => counts?.slice(least).reduce((sum, count) => sum + count, 0) ?? 0;
  return (
    <div id="standing" class={`note stack tight ${best === score ? "good" : ""}`}>
      <div class="row">
        <h3 class="grow">
          {says.yours}: {score}
        </h3>
        <Button icon={Play} label={says.play} onClick={playFromStart} />
      </div>
      {best !== undefined && (
        <>
          <p>
            {best === score ? says.best : says.short(best, best - score)}{" "}
            {counts && says.rank(from(score + 1) + 1, from(0), kind.value)}
          </p>
          {!counts && <Counting />}
        </>
      )}
    </div>
  );
}
