import { effect, type Signal, signal } from "@preact/signals";

/** Storage is missing in some private windows and embeds, and can be full. The page works without it. */
export function withStorage<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** A string that outlives a reload once it has been set. `accept` vets what was stored. */
export function stored<Value extends string>(
  name: string,
  usual: Value,
  accept?: readonly Value[],
): Signal<Value> {
  const key = `bloomkiln.${name}`;
  const saved = withStorage(() => localStorage.getItem(key)) as Value | null | undefined;
  let last = typeof saved === "string" && (accept?.includes(saved) ?? true) ? saved : usual;
  const value = signal(last);
  effect(() => {
    if (value.value === last) return;
    last = value.value;
    withStorage(() => localStorage.setItem(key, last));
  });
  return value;
}
