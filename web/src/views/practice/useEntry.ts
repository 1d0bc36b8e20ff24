/** A word that is typed and then entered, as in the real game. */

import { useRef, useState } from "preact/hooks";
import { gameInfo } from "../../app";
import { type Typist, useKeys } from "../../typing";
import { letters } from "../../ui";

/**
 * `submit` plays a word, or fails with the reason why the game refuses it. Keys pressed while it
 * runs belong to the next row, and are dropped if there is none.
 */
export function useEntry(game: string, open: boolean, submit: (word: string) => Promise<void>) {
  const [shown, show] = useState<{ word: string; refusal?: string }>({ word: "" });
  const state = useRef({
    word: "",
    open,
    submit,
    waiting: undefined as (() => void)[] | undefined,
  });
  const now = Object.assign(state.current, { open, submit });
  const { length } = gameInfo(game);

  function set(word: string, refusal?: string) {
    now.word = word;
    show({ word, refusal });
  }

  function press(action: () => void) {
    if (now.waiting) now.waiting.push(() => press(action));
    else if (now.open) action();
  }

  async function enter() {
    if (!now.word) return;
    if (letters(now.word).length < length) return set(now.word, "Not enough letters.");
    const waiting: (() => void)[] = [];
    now.waiting = waiting;
    try {
      await now.submit(now.word);
      set("");
      await new Promise((rendered) => setTimeout(rendered));
    } catch (error) {
      waiting.length = 0;
      set(now.word, (error as Error).message);
    }
    now.waiting = undefined;
    for (const action of waiting) action();
  }

  const typist: Typist = {
    game,
    onLetter: (letter) => press(() => letters(now.word).length < length && set(now.word + letter)),
    onErase: () => press(() => set(letters(now.word).slice(0, -1).join(""))),
    onEnter: () => press(enter),
  };
  return { typist, field: useKeys(typist), length, ...shown, clear: () => set("") };
}

export type Entry = ReturnType<typeof useEntry>;
