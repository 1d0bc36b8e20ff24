import { useState } from "preact/hooks";
import { gameInfo, hasModes, href, SolverStatus } from "../../app";
import { engine } from "../../engine";
import { boardsOf, dayProblem, type GameRecord, hasDays, isWon, puzzleOf } from "../../record";
import { today } from "../../store/dates";
import { editGame, games, setGameDay } from "../../store/games";
import { Button, day, Field, LinkButton, Notice, Sheet, Switch } from "../../ui";
import { ModeField, PlayerField, WordsField } from "../games/fields";
import { gradeRequest } from "./kept";
import { type Played, reveal } from "./links";

interface Props {
  played: Played;
  saved?: GameRecord;
  onClose: () => void;
}

/** What a screenshot doesn't say: the game, the day, the mode, the player and a lost game's answer. */
export function Details({ played, saved, onClose }: Props) {
  const [game, setGame] = useState(played.game);
  const [date, setDate] = useState(played.date);
  const [answer, setAnswer] = useState(played.answer ?? "");
  const [daily, setDaily] = useState(!!saved?.day);
  const [player, setPlayer] = useState(saved?.player ?? null);
  const [error, setError] = useState<string>();
  const rival = daily && puzzleOf(games.value, date, player);

  async function save(event: Event) {
    event.preventDefault();
    const problem = hasDays(game) && dayProblem(date, today.value);
    if (problem) return setError(problem);
    const sender = date === played.date ? played.sender : undefined;
    const changed = {
      game,
      date,
      turns: played.turns,
      won: played.won,
      answer: answer.trim() || undefined,
      sender,
    };
    try {
      if (changed.answer) {
        const checked = await engine.call("review.check", gradeRequest(changed));
        changed.answer = checked.answer ?? undefined;
      }
    } catch (failure) {
      return setError((failure as Error).message);
    }
    if (saved) {
      editGame(saved.id, { game, player, answer: changed.answer });
      if (daily || saved.day || date !== played.date) {
        setGameDay(saved.id, daily ? date : null, date);
      }
    }
    reveal(changed, saved);
    onClose();
  }

  return (
    <Sheet title="Game details" onClose={onClose}>
      <form class="stack" onSubmit={save}>
        {!isWon(played) && (
          <Field
            label={
              boardsOf(game) > 1 ? "The answers, if you know them" : "The answer, if you know it"
            }
          >
            <input
              value={answer}
              autocapitalize="none"
              autocomplete="off"
              spellcheck={false}
              onInput={(event) => setAnswer(event.currentTarget.value)}
            />
          </Field>
        )}
        <WordsField
          value={game.name}
          length={gameInfo(played.game.name).length}
          onChange={(name) => setGame({ ...game, name })}
        />
        {hasModes(game) && <ModeField value={game} onChange={setGame} />}
        {hasDays(game) && (
          <Field label="The puzzle's day" hint="A review knows only the answers of earlier days.">
            <input
              type="date"
              value={date}
              onInput={(event) => {
                setDate(event.currentTarget.value);
                setDaily(true);
              }}
            />
          </Field>
        )}
        {saved && hasDays(game) && (
          <Switch
            label="This was that day's puzzle"
            hint={
              rival && rival.id !== saved.id
                ? `Another game is the puzzle of ${day(date)}. It will be kept without a day.`
                : "The answer of your own game of a day counts as a past answer."
            }
            checked={daily}
            onChange={setDaily}
          />
        )}
        {saved && <PlayerField value={player} onChange={setPlayer} />}
        <SolverStatus />
        {error && <Notice kind="error">{error}</Notice>}
        <Button kind="primary" type="submit">
          Save
        </Button>
        {saved && <LinkButton href={href("solve", { id: saved.id })}>Edit the rows</LinkButton>}
      </form>
    </Sheet>
  );
}
