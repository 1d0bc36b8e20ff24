import { useEffect, useState } from "preact/hooks";
import { useCall } from "../../app";
import { addDays, answerOf, type GameRecord, puzzleOf } from "../../record";
import { today } from "../../store/dates";
import { games, setGameDay } from "../../store/games";
import { Button, day, Notice, toast, upper } from "../../ui";
import { DayField } from "./fields";

/** The NYT does repeat answers, but never this soon. */
const DAYS_WITHOUT_REPEAT = 30;

/** Finds a game's day from its answer, or asks for it. Nothing, if the day is not in doubt. */
export function WhichDay({ game }: { game: GameRecord }) {
  const { id, maybeDay, player } = game;
  const word = answerOf(game);
  const date = game.day ?? today.value;
  const lookUp = useCall("history.check", word && (maybeDay || game.day) ? { word, date } : null);
  const found = lookUp.value?.puzzles.at(-1)?.date;
  const isTaken = (other: string) => !!puzzleOf(games.value, other, player);
  // A game that has just been brought in is today's, unless its answer or another game says otherwise.
  const isFree = game.origin === "brought" && maybeDay === today.value && !isTaken(maybeDay);
  const isToday = isFree && (!word || lookUp.value?.known_used === false);
  const [picking, setPicking] = useState(false);

  useEffect(() => {
    if (isToday) setGameDay(id, today.value);
    if (!maybeDay || !found || !word || isTaken(found)) return;
    setGameDay(id, found);
    toast(`${upper(word)} was the answer on ${day(found)}, so this is that day’s puzzle.`);
  }, [id, found, isToday]);

  if (!maybeDay) {
    if (!word || !found || found < addDays(date, -DAYS_WITHOUT_REPEAT)) return null;
    return (
      <Notice kind="warning">
        <p>
          {upper(word)} was the answer on {day(found)}.
        </p>
        <Button onClick={() => setGameDay(id, found)}>This was that day’s puzzle</Button>
      </Notice>
    );
  }
  if (isToday || (isFree && lookUp.running)) return null;
  const names = { [today.value]: "Today’s", [addDays(today.value, -1)]: "Yesterday’s" };
  const days = [...new Set([maybeDay, found ?? maybeDay, ...Object.keys(names)])];
  const taken = days.filter(isTaken);
  return (
    <Notice>
      <p>
        <strong>Which day’s puzzle is this?</strong>{" "}
        {taken.length > 0 &&
          `A different game is the puzzle of ${taken.map(day).join(" and of ")}. ` +
            "If this one takes its place, that game is kept without a day."}
      </p>
      <div class="cluster">
        {days.map((one) => (
          <Button key={one} onClick={() => setGameDay(id, one)}>
            {names[one] ?? day(one)}
          </Button>
        ))}
        <Button aria-expanded={picking} onClick={() => setPicking(!picking)}>
          Another day’s
        </Button>
        <Button onClick={() => setGameDay(id, null)}>None</Button>
      </div>
      {picking && <DayField value="" onChange={(chosen) => setGameDay(id, chosen)} />}
    </Notice>
  );
}
