// The page's language. Sentences shared with the command line come from Rust, as a `Phrase`.
import { computed } from "@preact/signals";
import type { Phrase } from "#lean";
import { stored } from "../state/stored";
import { en } from "./en";
import { ko } from "./ko";

export type Words = typeof en;

const preferred = navigator.languages.find((tag) => /^(en|ko)\b/.test(tag));
export const language = stored<keyof Phrase>("language", preferred?.startsWith("ko") ? "ko" : "en", [
  "en",
  "ko",
]);
export const words = computed<Words>(() => (language.value === "ko" ? ko : en));

/** Rust's sentences start in lower case. A one-letter word is a variable's name, and stays so. */
export function say(phrase: Phrase): string {
  return phrase[language.value].replace(
    /^([a-z][a-z]|a )/,
    (start) => start.charAt(0).toUpperCase() + start.charAt(1),
  );
}
