// Keeps the address and the page in step, both ways.
import { batch, computed, effect } from "@preact/signals";
import { decodeLink, encodeLink, type Link } from "#lean";
import { EXAMPLES, exampleText } from "../examples";
import { isEmbedded } from "./appearance";
import { changeText } from "./history";
import { reportError } from "./notice";
import { END, jumpTo, wantedStep } from "./player";
import { text } from "./puzzle";
import { flaw, grain, hidesBest, ifItFits, mode, own, picked, topic } from "./run";
import { withStorage } from "./stored";

/** Browsers refuse more frequent changes of address. In milliseconds. */
const INTERVAL = 350;
const DRAFT_KEY = "bloomkiln.draft.1";

export const link = computed<Link>(() => ({
  text: text.value,
  step: wantedStep.value,
  grain: grain.value,
  own: own.value,
  shown: picked.value,
  trying: mode.value === "try",
  hidden: hidesBest.value,
  flaw: mode.value === "check" ? flaw.value : undefined,
}));

/** The page's address for what is shown now. Throws if the text is past the limit. */
export function address(query = ""): string {
  return `${location.origin}${location.pathname}${query}#${encodeLink(link.value)}`;
}

function open(link: Link, setText: (text: string) => void): void {
  batch(() => {
    setText(link.text ?? "");
    own.value = link.own;
    picked.value = link.shown;
    flaw.value = link.flaw;
    hidesBest.value = link.hidden ?? false;
    mode.value = link.flaw ? "check" : link.trying ? "try" : "watch";
    topic.value = link.grain === "fine" ? "algorithm" : link.shown ? "all" : "why";
    jumpTo(link.step ?? END);
  });
}

function linkIn(hash: string): Link | undefined {
  try {
    return hash.length > 1 ? decodeLink(hash.slice(1)) : undefined;
  } catch (error) {
    reportError(error);
    return undefined;
  }
}

/** What was on the page when this tab last left it, with the address that it had by then. */
function lastVisit(): { hash: string; link: Link } | undefined {
  return isEmbedded
    ? undefined
    : withStorage(() => JSON.parse(sessionStorage.getItem(DRAFT_KEY) ?? "") ?? undefined);
}

export function keepAddress(): void {
  const [visit, linked] = [lastVisit(), linkIn(location.hash)];
  const isDamaged = location.hash.length > 1 && !linked;
  // A reload asks for the address as it was, which may be behind the page, and may change meanwhile.
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const resumes =
    isDamaged ||
    navigation?.type === "reload" ||
    (navigation?.type === "back_forward" && visit?.hash === location.hash);
  const first = (resumes ? visit?.link : undefined) ?? linked ?? { text: exampleText(EXAMPLES[0]) };
  open(first, (opened) => (text.value = opened));

  let timer: number | undefined;
  let written = isDamaged ? link.value : undefined;
  addEventListener("hashchange", ({ newURL }) => {
    const { hash } = new URL(newURL);
    const linked = linkIn(hash);
    if (linked) open(linked, changeText);
    else if (hash) written = link.value;
  });
  if (isEmbedded) return;

  const write = (): void => {
    timer = undefined;
    if (written === link.value) return;
    written = link.value;
    history.replaceState(null, "", ifItFits(() => address(location.search)) ?? location.pathname);
    timer = setTimeout(write, INTERVAL);
  };
  effect(() => {
    link.value;
    if (timer === undefined) timer = setTimeout(write);
  });
  // While the page shows, the address is newer than any draft, as a reload after a crash must find.
  const dropDraft = (): void => withStorage(() => sessionStorage.removeItem(DRAFT_KEY));
  dropDraft();
  addEventListener("pageshow", dropDraft);
  addEventListener("pagehide", () =>
    withStorage(() =>
      sessionStorage.setItem(DRAFT_KEY, JSON.stringify({ hash: location.hash, link: link.value })),
    ),
  );
}
