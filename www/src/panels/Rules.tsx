import { Fragment, type JSX } from "preact";
import { kind } from "../state/puzzle";
import { words } from "../words";

export function Rules(): JSX.Element {
  const { rules } = words.value;
  return (
    <>
      <ol class="rules stack tight">
        {rules[kind.value].map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ol>
      <p class="quiet">
        {rules.cells} {rules.source[kind.value]}
      </p>
      <details>
        <summary>{rules.keys}</summary>
        <dl class="pairs">
          {rules.keyList.map(([keys, action]) => (
            <Fragment key={keys}>
              <dt class="mono">{keys}</dt>
              <dd>{action}</dd>
            </Fragment>
          ))}
        </dl>
      </details>
    </>
  );
}
