/** Offensive words, which the Lab shows only if the player typed them. Downloads stay complete. */

import { useMemo } from "preact/hooks";
import { letters } from "../../ui";
import { useJob } from "./job";
import type { Place } from "./place";

export interface Masking {
  hides(word: string): boolean;
  /** The word itself, or its first letter and stars. */
  mask(word: string): string;
}

export function useMasking(place: Place): Masking {
  const listed = useJob("lab.offensive", place.spec).value;
  const typed = ["word", "words", "open"].flatMap((key) => place.list(key)).join(" ");
  return useMemo(() => {
    const hidden = new Set(listed);
    for (const word of typed.toLowerCase().split(" ")) hidden.delete(word);
    // The list comes before any other result, but until it has, nothing is risked.
    const hides = (word: string) => !listed || hidden.has(word);
    const starred = (word: string) => letters(word).map((letter, at) => (at ? "*" : letter));
    return { hides, mask: (word) => (hides(word) ? starred(word).join("") : word) };
  }, [listed, typed]);
}
