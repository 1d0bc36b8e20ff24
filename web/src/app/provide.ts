/** Keeps the worker's copy of the player's lists and past answers up to date. */

import { computed, effect } from "@preact/signals";
import { engine } from "../engine";
import { knownAnswers } from "../store/answers";
import { inBackground } from "../store/collection";
import { type StoredList, wordLists } from "../store/lists";
import { toast } from "../ui/Toast";

/** Changes exactly when the past answers do, so a call that depends on them can watch it. */
export const answersKey = computed(() => JSON.stringify(knownAnswers.value));

function complain(error: Error): void {
  toast(error.message);
}

function provideList(list: StoredList): void {
  const { id, guesses, answers, weights, keys } = list;
  const request = { id, guesses, answers, weights, language: keys?.language };
  engine.provide(id, "session.keep_list", request).catch(complain);
  if (keys || /^[a-z]*$/.test(list.alphabet)) return;
  engine.call("lists.keys", { words: guesses }).then((keys) => {
    if (wordLists.get(id) === list) inBackground(() => wordLists.put({ ...list, keys }));
  }, complain);
}

export function provideStoredData(): void {
  effect(() => {
    const answers = JSON.parse(answersKey.value);
    engine.provide("answers", "session.keep_answers", { answers }).catch(complain);
  });

  let sent: readonly StoredList[] = [];
  effect(() => {
    const lists = wordLists.items.value;
    for (const { id } of sent.filter((list) => !lists.includes(list))) engine.withdraw(id);
    for (const list of lists.filter((list) => !sent.includes(list))) provideList(list);
    sent = lists;
  });
}
