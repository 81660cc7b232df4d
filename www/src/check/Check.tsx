// The Check mode. It and everything it imports load on demand.
import { signal } from "@preact/signals";
import type { JSX } from "preact";

import { flaw } from "../state/run";
import { Choices } from "../ui/controls";
import { words } from "../words";
import { loadLessons } from "./lessons";
import { Gallery } from "./Mistakes";
import { MyCode } from "./MyCode";
import { OtherLanguages } from "./OtherLanguages";
import "../styles/check.css";

const TABS = ["code", "other", "gallery"] as const;
/** A link to a mistake opens on its lesson. */
const tab = signal<(typeof TABS)[number]>(flaw.peek() ? "gallery" : "code");

/** Every tab relies on the lessons, so the mode is handed out only once they are there. */
export async function loadCheck(): Promise<JSX.Element> {
  await loadLessons();
  return <Check />;
}

function Check(): JSX.Element {
  const { tabs } = words.value.check;
  const Content = { code: MyCode, other: OtherLanguages, gallery: Gallery }[tab.value];

  return (
    <>
      <Choices
        look="tabs"
        label={tabs.label}
        options={TABS}
        value={tab.value}
        name={(tab) => tabs[tab]}
        onChange={(chosen) => (tab.value = chosen)}
      />
      <Content />
    </>
  );
}
