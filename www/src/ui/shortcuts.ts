// Keys and pastes that work anywhere on the page.
import { read } from "#lean";
import { zoomIn, zoomOut, zoomToFit } from "../board/camera";
import { isEmbedded } from "../state/appearance";
import { LONGEST_TEXT, openText, redo, undo } from "../state/history";
import { changeSpeed, END, jumpTo, playOrPause, stepBy } from "../state/player";

const ACTIONS: Record<string, () => void> = {
  " ": playOrPause,
  ArrowLeft: () => stepBy(-1),
  ArrowRight: () => stepBy(1),
  ",": () => stepBy(-1),
  ".": () => stepBy(1),
  Home: () => jumpTo(0),
  End: () => jumpTo(END),
  "[": () => changeSpeed(-1),
  "]": () => changeSpeed(1),
  "+": zoomIn,
  "=": zoomIn,
  "-": zoomOut,
  "0": zoomToFit,
};

const FIELDS = "input:not([type=range]), textarea, select, .editor, dialog";

export function isIn(event: Event, selector: string): boolean {
  return event.target instanceof Element && event.target.closest(selector) !== null;
}

function actionFor(event: KeyboardEvent): (() => void) | undefined {
  if (event.defaultPrevented || event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (isIn(event, FIELDS) && !isIn(event, "#puzzle")) return undefined;
    // By position, since a Korean keyboard types no "z".
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.slice(3);
    return letter === "Y" || (letter === "Z" && event.shiftKey) ? redo : letter === "Z" ? undo : undefined;
  }
  const belongsToControl =
    event.key === " "
      ? isIn(event, "button, summary, a")
      : /^(Arrow|Home|End)/.test(event.key) && isIn(event, "input");
  return isIn(event, FIELDS) || belongsToControl ? undefined : ACTIONS[event.key];
}

/** A whole puzzle replaces the text wherever it is pasted. Anything less goes in at the caret. */
function paste(event: ClipboardEvent): void {
  const pasted = event.clipboardData?.getData("text") ?? "";
  const isWhole = (): boolean => pasted.length > LONGEST_TEXT || read(pasted).draft !== undefined;
  if (!pasted || (isIn(event, FIELDS) && !(isIn(event, "#puzzle") && isWhole()))) return;
  event.preventDefault();
  openText(pasted);
}

export function watchKeys(): void {
  addEventListener("keydown", (event) => {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
  if (!isEmbedded) addEventListener("paste", paste);
}
