import { useMemo } from "preact/hooks";
import type { Keys } from "../../generated/routes";
import { count, plural } from "../../ui";
import { capitals } from "../../ui/alphabet";

const EXAMPLES = 6;
const LETTERS_SHOWN = 60;

interface List {
  length: number;
  alphabet: string;
  guesses: string;
  answers: string;
  weights: readonly number[] | null;
  keys?: Keys;
}

export function sizeOf({ length, guesses, answers, weights }: List): string {
  const [all, possible] = [guesses, answers || guesses].map((words) => words.split(" ").length);
  const more = Number(all) - Number(possible);
  const size = plural(Number(possible), weights ? "weighted word" : "word");
  return `${size} of ${length} letters${more ? `, and ${count(more)} more to guess with` : ""}.`;
}

/** A list's first words and its letters. */
export function Sample({ list }: { list: List }) {
  const words = useMemo(() => (list.answers || list.guesses).split(" ", EXAMPLES + 1), [list]);
  const start = (items: string[], shown: number, between: string) =>
    items
      .slice(0, shown)
      .map((item) => capitals(item, list.keys?.shown ?? {}))
      .join(between) + (items.length > shown ? "…" : "");
  return (
    <p class="muted small">
      <bdi>{start(words, EXAMPLES, ", ")}</bdi>
      <br />
      Letters: <bdi>{start([...list.alphabet], LETTERS_SHOWN, " ")}</bdi>
    </p>
  );
}
