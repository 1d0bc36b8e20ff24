/** The past answers beyond those in the wheel. */

import { computed, signal } from "@preact/signals";
import { isDay, isObject, pastAnswers } from "../record";
import { newId, openCollection } from "./collection";
import { games } from "./games";

export interface PastAnswer {
  word: string;
  date?: string | null;
  /** The day on which an undated word was added. It counts from the second day after. */
  added?: string | null;
}

export function isAnswer(value: unknown): boolean {
  if (!isObject(value) || typeof value.word !== "string") return false;
  return [value.date, value.added].every((day) => !day || isDay(day));
}

// A record for each import, so that tabs and backups add to each other.
const batches = openCollection<{ id: string; answers: PastAnswer[] }>("answers", {
  version: 1,
  valid: ({ answers }) => Array.isArray(answers) && answers.every(isAnswer),
});

/** A day has one answer, and an undated word is listed once. */
function slot({ word, date }: PastAnswer): string {
  return date ?? word;
}

const bySlot = computed(() => {
  const answers = batches.items.value.flatMap((batch) => batch.answers);
  return new Map(answers.map((answer) => [slot(answer), answer]));
});

/** Those that were pasted or imported. */
export const addedAnswers = computed(() => [...bySlot.value.values()]);

/** Those of the daily games that the player finished. */
export const playedAnswers = computed((): PastAnswer[] => pastAnswers(games.value));

/** Those that the site has fetched since its release. They are not the player's data. */
export const siteAnswers = signal<readonly PastAnswer[]>([]);

/** All that the wheel lacks. Of two for one day, the later in the list wins. */
export const knownAnswers = computed(() => [
  ...siteAnswers.value,
  ...playedAnswers.value,
  ...addedAnswers.value,
]);

/** Keep more answers, and return the way to undo that. A day's later answer replaces its earlier one. */
export function addAnswers(answers: readonly PastAnswer[]): () => void {
  const fresh = answers.filter((answer) => bySlot.value.get(slot(answer))?.word !== answer.word);
  const id = newId();
  if (fresh.length) batches.put({ id, answers: fresh });
  return () => batches.remove(id);
}

export function removeAnswer(answer: PastAnswer): void {
  for (const { id, answers } of batches.items.value) {
    const rest = answers.filter((other) => slot(other) !== slot(answer));
    if (!rest.length) batches.remove(id);
    else if (rest.length < answers.length) batches.put({ id, answers: rest });
  }
}

export function clearAnswers(): void {
  for (const { id } of batches.items.value) batches.remove(id);
}
