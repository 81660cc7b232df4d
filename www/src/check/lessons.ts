import { signal } from "@preact/signals";
import type { Kind, Lesson, Mistake } from "#lean";
import { reportError } from "../state/notice";
import { librarian } from "./engine";

export const lessons = signal<Record<Kind, Lesson[]>>({ garden: [], atelier: [] });

export function loadLessons(): void {
  librarian
    .call(
      async (api) =>
        (lessons.value = { garden: await api.lessons("garden"), atelier: await api.lessons("atelier") }),
    )
    .catch(reportError);
}

export function lessonOf(mistake: Mistake | null | undefined): Lesson | undefined {
  return Object.values(lessons.value)
    .flat()
    .find((lesson) => lesson.mistake === mistake);
}
