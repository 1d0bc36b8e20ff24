import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { letters, upper } from "./format";
import { Word } from "./Tile";

interface Props {
  word: string;
  offensive: boolean;
  /** What to show in place of the plain word. */
  children?: ComponentChildren;
}

/** A word in a full list. An offensive one shows only its first letter, until it is tapped. */
export function MaskedWord({ word, offensive, children }: Props) {
  const [asked, setAsked] = useState<string>();
  if (!offensive || asked === word) return <>{children ?? <Word>{word}</Word>}</>;
  const [first = "", ...rest] = letters(word);
  return (
    <button
      type="button"
      class="word"
      aria-label={`An offensive word that starts with ${upper(first)}. Show it`}
      onClick={() => setAsked(word)}
    >
      {upper(first) + "*".repeat(rest.length)}
    </button>
  );
}
