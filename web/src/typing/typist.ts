import { useLayoutEffect, useRef } from "preact/hooks";
import { tilesIn } from "../app";

/** What a board does with the keys. */
export interface Typist {
  /** The name of the game whose alphabet is typed. */
  game: string;
  onLetter(letter: string): void;
  onErase(): void;
  onEnter(): void;
  /** What any other key does, if anything. */
  actionOf(key: string): (() => void) | undefined;
}

export type Field = { current: HTMLInputElement | null };

/** The field is never empty, so that Backspace always changes it. */
export const FILLER = " ";

/**
 * Handlers for the text field over the next row. Android names no keys, and rewrites a whole
 * word as it is composed, so the field's letters are compared with those that it last held.
 */
export function useTextField(typist: Typist) {
  const held = useRef<string[]>([]);

  function read(field: HTMLInputElement, composing: boolean) {
    const now = tilesIn(field.value, typist.game);
    const differs = held.current.findIndex((letter, place) => letter !== now[place]);
    const common = differs < 0 ? held.current.length : differs;
    const erased = held.current.length - common || Number(!field.value);
    for (let left = erased; left > 0; left--) typist.onErase();
    for (const letter of now.slice(common)) typist.onLetter(letter);
    held.current = composing ? now : [];
    if (!composing) field.value = FILLER; // changing it sooner would confuse the keyboard
  }

  return {
    onInput: (event: Event) =>
      read(event.currentTarget as HTMLInputElement, (event as InputEvent).isComposing),
    onCompositionEnd: (event: Event) => read(event.currentTarget as HTMLInputElement, false),
  };
}

/** Take keys wherever the focus is, unless it is in some other field. Give the result to `NextRow`. */
export function useKeys(typist: Typist): Field {
  const field = useRef<HTMLInputElement>(null);
  const latest = useRef(typist);
  latest.current = typist;
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const target = event.target as HTMLElement;
      const isElsewhere = (fields: string) => target !== field.current && target.closest(fields);
      const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !isAltGraph(event);
      if (shortcut || event.isComposing || event.keyCode === 229) return;
      if (isElsewhere('dialog, input:not([type="radio"], [type="checkbox"]), textarea, select'))
        return;
      if (event.key === "Enter" && isElsewhere("a, button, summary")) return;
      const action = actionOf(event.key, latest.current);
      if (!action && event.key !== "Dead") return;
      // Otherwise the Enter that ends a word would press the last button that the player used.
      field.current?.focus({ preventScroll: true });
      if (action) event.preventDefault();
      action?.();
    }
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
  return field;
}

function isAltGraph(event: KeyboardEvent): boolean {
  return event.getModifierState("AltGraph");
}

function actionOf(key: string, typist: Typist): (() => void) | undefined {
  if (key === "Backspace") return typist.onErase;
  if (key === "Enter") return typist.onEnter;
  const tiles = [...key].length === 1 ? tilesIn(key, typist.game) : [];
  if (!tiles.length) return typist.actionOf(key);
  return () => {
    for (const letter of tiles) typist.onLetter(letter);
  };
}
