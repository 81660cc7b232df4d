import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Theme } from "../board/palette";
import { stored } from "./stored";

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => (matches.value = list.matches));
  return matches;
}

const systemIsDark = media("(prefers-color-scheme: dark)");
const systemTheme = computed<Theme>(() => (systemIsDark.value ? "dark" : "light"));
const chosenTheme = stored<Theme | "system">("theme", "system", ["light", "dark", "system"]);

export const theme = computed<Theme>(() =>
  chosenTheme.value === "system" ? systemTheme.value : chosenTheme.value,
);
export const reducesMotion = media("(prefers-reduced-motion: reduce)");
export const isEmbedded = new URLSearchParams(location.search).has("embed");

/** Switching back to the system's theme follows the system again. */
export function switchTheme(): void {
  const other = theme.value === "dark" ? "light" : "dark";
  chosenTheme.value = other === systemTheme.value ? "system" : other;
}
