// The panel beside the board: one mode at a time.
import { batch, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { describeError } from "../state/notice";
import { END, jumpTo } from "../state/player";
import { grain, MODES, mode, TOPICS, topic } from "../state/run";
import { Choices } from "../ui/controls";
import { words } from "../words";
import { Algorithm } from "./Algorithm";
import { AllScores } from "./AllScores";
import { Edit } from "./Edit";
import { Rules } from "./Rules";
import { Try } from "./Try";
import { Why } from "./Why";

/** Steps of another grain mean something else, so a change of grain starts the player afresh. */
function switchTo(change: () => void): void {
  const before = grain.value;
  batch(() => {
    change();
    if (grain.value !== before) jumpTo(grain.value === "fine" ? 0 : END);
  });
}

export function ModePanel(): JSX.Element {
  const { modes } = words.value;
  const Content = { watch: Watch, edit: Edit, try: Try, check: LazyCheck }[mode.value];
  return (
    <section class="card panel" aria-label={modes[mode.value]}>
      <Choices
        label={modes.label}
        options={MODES}
        value={mode.value}
        name={(mode) => modes[mode]}
        onChange={(chosen) => switchTo(() => (mode.value = chosen))}
      />
      <div class="panel-content stack">
        <Content />
      </div>
    </section>
  );
}

function Watch(): JSX.Element {
  const { topics } = words.value;
  const Content = { why: Why, algorithm: Algorithm, all: AllScores, rules: Rules }[topic.value];
  return (
    <>
      <Choices
        look="tabs"
        label={topics.label}
        options={TOPICS}
        value={topic.value}
        name={(topic) => topics[topic]}
        onChange={(chosen) => switchTo(() => (topic.value = chosen))}
      />
      <Content />
    </>
  );
}

function LazyCheck(): JSX.Element {
  const content = useSignal(<p class="quiet">{words.value.check.loading}…</p>);
  useEffect(() => {
    import("../check/Check")
      .then(({ loadCheck }) => loadCheck())
      .then(
        (check) => (content.value = check),
        (error) => (content.value = <p class="note bad">{describeError(error)}</p>),
      );
  }, [content]);
  return content.value;
}
