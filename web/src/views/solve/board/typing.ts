/** Letters from a real keyboard, or from the one that a phone draws. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { tilesIn } from "../../../app";
import { eraseLetter, tapTile, typeLetter } from "../../../record";
import { announce, describeTile, letters } from "../../../ui";
import { board, edit, wordLength } from "./state";

/** The tiles in some text, as the open game spells it. */
export function lettersIn(text: string): string[] {
  return tilesIn(text, board.peek().game.name);
}

export function type(text: string): void {
  for (const letter of lettersIn(text)) edit((open) => typeLetter(open, letter, wordLength(open)));
}

export function colourTile(row: number, place: number): void {
  edit((open) => tapTile(open, row, place));
  const { guess = "", clue = "" } = board.peek().rows[row] ?? {};
  announce(describeTile(letters(guess)[place], clue[place]));
}

/** The field is never empty, so that Backspace always changes it. */
export const FILLER = " ";

/**
 * Handlers for the text field over the next row. Android names no keys, and rewrites a whole
 * word as it is composed, so the field's letters are compared with those that it last held.
 */
export function useTextField() {
  const held = useRef<string[]>([]);

  function read(field: HTMLInputElement, composing: boolean) {
    const now = lettersIn(field.value);
    const differs = held.current.findIndex((letter, place) => letter !== now[place]);
    const common = differs < 0 ? held.current.length : differs;
    const erased = held.current.length - common || Number(!field.value);
    for (let left = erased; left > 0; left--) edit(eraseLetter);
    type(now.slice(common).join(""));
    held.current = composing ? now : [];
    if (!composing) field.value = FILLER; // changing it sooner would confuse the keyboard
  }

  return {
    onInput: (event: Event) =>
      read(event.currentTarget as HTMLInputElement, (event as InputEvent).isComposing),
    onCompositionEnd: (event: Event) => read(event.currentTarget as HTMLInputElement, false),
  };
}

/** Take letters, Backspace and digits wherever the focus is, unless it is in some other field. */
export function useKeys(field: { current: HTMLInputElement | null }): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const target = event.target as HTMLElement;
      const elsewhere =
        target !== field.current && target.closest("dialog, input, textarea, select");
      const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !isAltGraph(event);
      if (elsewhere || shortcut || event.isComposing || event.keyCode === 229) return;
      const action = actionOf(event.key);
      if (!action && event.key !== "Dead") return;
      // Otherwise the Enter that players add by habit would press the last button that they used.
      field.current?.focus({ preventScroll: true });
      if (action) event.preventDefault();
      action?.();
    }
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}

function isAltGraph(event: KeyboardEvent): boolean {
  return event.getModifierState("AltGraph");
}

function actionOf(key: string): (() => void) | undefined {
  if (key === "Backspace") return () => edit(eraseLetter);
  const place = "1234567890-".indexOf(key);
  if (place >= 0 && place < wordLength(board.peek())) {
    return () => colourTile(board.peek().rows.length - 1, place);
  }
  return /^[\p{L}\p{M}]$/u.test(key) ? () => type(key) : undefined;
}
