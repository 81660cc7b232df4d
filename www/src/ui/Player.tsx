import { computed } from "@preact/signals";
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from "lucide-preact";
import type { JSX } from "preact";
import { END, jumpTo, lastStep, playing, playOrPause, SPEEDS, speed, step, stepBy } from "../state/player";
import { kind } from "../state/puzzle";
import { films, grain } from "../state/run";
import { words } from "../words";
import { Button, Select } from "./controls";

/** Where along the scrubber flowers open, in percent. Marks too close to tell apart become one. */
const blooms = computed(() => {
  const film = films.value[0];
  const scores = film?.puzzle === "garden" ? [...film.scores] : [];
  const opens = scores.flatMap((score, step) => (score > (scores[step - 1] ?? 0) ? [step] : []));
  return [...new Set(opens.map((step) => Math.round((400 * step) / lastStep.value) / 4))];
});

function Blooms(): JSX.Element {
  return (
    <svg aria-hidden="true">
      {blooms.value.map((percent) => (
        <circle key={percent} cx={`${percent}%`} cy="50%" r={3.5} />
      ))}
    </svg>
  );
}

export function Player(): JSX.Element {
  const { player } = words.value;
  const at = step.value;
  const last = lastStep.value;
  const film = films.value[0];
  const position = player.step[kind.value][grain.value](at, last);
  const score = player.score(film?.scores[at] ?? film?.scores.at(-1) ?? 0, kind.value);
  return (
    <div class="player">
      <div class="row snug">
        <Button
          look="icon"
          icon={ChevronFirst}
          label={player.start}
          disabled={at === 0}
          onClick={() => jumpTo(0)}
        />
        <Button
          look="icon"
          icon={ChevronLeft}
          label={player.back}
          disabled={at === 0}
          onClick={() => stepBy(-1)}
        />
        <Button
          look="icon primary"
          icon={playing.value ? Pause : Play}
          label={playing.value ? player.pause : player.play}
          disabled={last === 0}
          onClick={playOrPause}
        />
        <Button
          look="icon"
          icon={ChevronRight}
          label={player.forward}
          disabled={at === last}
          onClick={() => stepBy(1)}
        />
        <Button
          look="icon"
          icon={ChevronLast}
          label={player.end}
          disabled={at === last}
          onClick={() => jumpTo(END)}
        />
      </div>
      <div class="scrubber">
        <Blooms />
        <input
          type="range"
          min={0}
          max={last}
          value={at}
          style={{ "--share": at / (last || 1) }}
          aria-label={player.scrubber}
          aria-valuetext={`${position}, ${score}`}
          onInput={(event) => jumpTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      <p
        class="position"
        data-widest={player.step[kind.value][grain.value](last, last)}
        role="status"
        aria-live={playing.value && last > 20 ? "off" : "polite"}
      >
        <span>{position}</span> <span class="quiet">{score}</span>
      </p>
      <Select
        bare
        label={player.speed}
        options={SPEEDS}
        value={speed.value}
        name={(speed) => `${speed}×`}
        onChange={(chosen) => (speed.value = chosen)}
      />
    </div>
  );
}
