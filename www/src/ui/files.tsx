// Opening a puzzle from a file, chosen or dropped.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { LONGEST_TEXT, openText, refuseAsTooLong } from "../state/history";
import { reportError } from "../state/notice";
import { words } from "../words";
import { isIn } from "./shortcuts";

export function openFile(file: File | undefined): void {
  if (!file) return;
  // UTF-16 takes two bytes a character, and two for its mark.
  if (file.size > 2 * LONGEST_TEXT + 2) {
    refuseAsTooLong();
    return;
  }
  const reader = new FileReader();
  reader.onload = () => openText(String(reader.result));
  reader.onerror = () => reportError(reader.error);
  reader.readAsText(file);
}

export function FileDrop(): JSX.Element | null {
  const isOver = useSignal(false);
  useLayoutEffect(() => {
    const handle = (event: DragEvent): void => {
      // The code editor takes files of its own.
      const isOurs = event.dataTransfer?.types.includes("Files") && !isIn(event, ".editor");
      isOver.value = !!isOurs && event.type === "dragover";
      if (!isOurs) return;
      event.preventDefault();
      if (event.type === "drop") openFile(event.dataTransfer?.files[0]);
    };
    const stop = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, handle, { signal: stop.signal });
    return () => stop.abort();
  }, [isOver]);
  return isOver.value ? <div class="drop">{words.value.input.drop}</div> : null;
}
