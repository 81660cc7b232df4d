// The one message that can float over the page.
import { signal } from "@preact/signals";
import { isPuzzleError } from "../core";
import { say, type Words, words } from "../words";

export interface Notice {
  /** A function, so that it follows a change of language. */
  text: (words: Words) => string;
  /** A passing notice leaves by itself; any other waits to be dismissed. */
  passing?: boolean;
  action?: { label: (words: Words) => string; run: () => void };
}

export const notice = signal<Notice | undefined>(undefined);

export function describeError(error: unknown): string {
  if (isPuzzleError(error)) return say(error.reason);
  const detail = error instanceof Error ? error.message : String(error);
  return navigator.onLine ? words.value.notices.failed(detail) : words.value.notices.offline;
}

export function reportError(error: unknown): void {
  notice.value = { text: () => describeError(error) };
}

export function copy(text: string): void {
  const write = async (): Promise<void> => navigator.clipboard.writeText(text);
  write().then(
    () => (notice.value = { text: ({ notices }) => notices.copied, passing: true }),
    () => (notice.value = { text: ({ notices }) => notices.notCopied }),
  );
}
