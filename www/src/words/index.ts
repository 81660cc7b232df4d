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

export function say(phrase: Phrase): string {
  const sentence = phrase[language.value];
  return /^n \(|^n\(/.test(sentence) ? sentence : sentence.charAt(0).toUpperCase() + sentence.slice(1);
}
