import { useState } from "preact/hooks";
import { useCall, Waiting } from "../../../app";
import type { Group, Suggestion } from "../../../generated/routes";
import {
  BarChart,
  Button,
  count,
  Figures,
  inTerms,
  percent,
  Sheet,
  Tiles,
  upper,
} from "../../../ui";
import type { Position } from "../state";
import { winChance } from "./wording";

const FIRST_GROUPS = 12;
const WORDS_SHOWN = 12;

interface Props {
  position: Position | null;
  guess: Suggestion;
  onClose: () => void;
}

/** A guess's figures, and each clue that it can get with the words that would be left. */
export function GroupsSheet({ position, guess, onClose }: Props) {
  const call = useCall("play.groups", position && { ...position, guess: guess.word });
  const [all, setAll] = useState(false);
  const groups = call.value ?? [];
  const bars = groups.slice(0, all ? undefined : FIRST_GROUPS).map((group) => ({
    label: <Tiles guess={guess.word} clue={group.clue} />,
    value: group.chance,
    text: percent(group.chance),
    detail: wordsOf(group, all),
  }));
  return (
    <Sheet title={`If you play ${upper(guess.word)}`} onClose={onClose}>
      <Figures items={figuresOf(guess)} />
      {groups.length > 0 && <h3>The clues you could get</h3>}
      <Waiting call={position ? call : { running: true }} label={inTerms("Sorting the words")} />
      {groups.length > 0 && <BarChart label="Groups" bars={bars} />}
      {!all && groups.some((group, at) => at >= FIRST_GROUPS || group.size > WORDS_SHOWN) && (
        <Button onClick={() => setAll(true)}>Show more</Button>
      )}
    </Sheet>
  );
}

function wordsOf({ words, size }: Group, all: boolean): string {
  const shown = all ? words : words.slice(0, WORDS_SHOWN);
  const more = size > shown.length ? ` and ${count(size - shown.length)} more` : "";
  return shown.join(", ") + more;
}

function figuresOf(guess: Suggestion): [string, string][] {
  const { expected_guesses, win_chance, exact } = guess;
  const mark = exact ? "proven" : "best found";
  const searched: [string, string][] =
    expected_guesses === null || win_chance === null
      ? []
      : [
          ["Expected guesses", `${expected_guesses.toFixed(3)}, ${mark}`],
          ["Chance to win", `${winChance(guess)}, ${mark}`],
        ];
  return [
    ...searched,
    ["Groups", count(guess.cells)],
    ["Largest group", count(guess.largest_cell)],
    ["Information", `${guess.entropy.toFixed(3)} bits`],
    ["Could be the answer", guess.is_candidate ? "Yes" : "No"],
  ];
}
