import { useLayoutEffect, useState } from "preact/hooks";
import { href, navigate, specOf, useCall, Waiting } from "../../app";
import { useTask } from "../../app/useTask";
import { inMode, isFinished, NYT } from "../../record";
import { addAnswers, addedAnswers, removeAnswer } from "../../store/answers";
import { bringInGame } from "../../store/games";
import { shows } from "../../store/spoilers";
import {
  Button,
  day,
  Field,
  IconButton,
  LinkButton,
  offerUndo,
  Section,
  Tiles,
  upper,
  WordField,
} from "../../ui";
import { dayLink, scoreOf } from "./parts";
import { Reviews } from "./Reviews";
import { answerOn, deleteGrids, type Grid, hasPlayed, recordOf, YOU } from "./store";

const rulesOf = (grid: Grid) => inMode(NYT, grid.hard ? "hard" : "normal");

/** One grid: estimates from its colours or, once its words are known, its review. */
export function FriendGame({ grid }: { grid: Grid }) {
  const [asked, setAsked] = useState(false);
  useLayoutEffect(() => scrollTo(0, 0), []);
  const mayAsk = shows({ wordsOf: NYT, date: grid.day });
  const isOpen = hasPlayed(grid.day) || (mayAsk && asked);
  const answer = isOpen ? answerOn(grid.day) : undefined;
  const record = recordOf(grid);
  const worded = isOpen && record && isFinished(record) ? record : undefined;

  function remove() {
    navigate(dayLink(grid.day), { replace: true });
    const undo = deleteGrids(({ player, day }) => player === grid.player && day === grid.day);
    offerUndo("Grid deleted.", undo);
  }

  return (
    <div class="page">
      <header class="friends-head">
        <IconButton
          icon="back"
          label="All of that day"
          onClick={() => navigate(dayLink(grid.day))}
        />
        <div>
          <h1>
            <bdi>{grid.player}</bdi>
          </h1>
          <p class="muted small">
            {scoreOf(grid)} · {day(grid.day)}
          </p>
        </div>
      </header>
      {worded ? (
        <Reviews record={worded} own={recordOf({ player: YOU, day: grid.day })} />
      ) : !grid.clues.length ? (
        <p class="card">Only the score was shared, so there are no colours to go by.</p>
      ) : (
        <section class="card stack" aria-label="The grid">
          <Rows grid={grid} answer={answer} />
          {!isOpen && <Hidden onAsk={mayAsk ? () => setAsked(true) : undefined} />}
          {isOpen && (answer ? <ChangeAnswer date={grid.day} /> : <AskAnswer date={grid.day} />)}
        </section>
      )}
      {answer && !worded && grid.clues.length > 0 && <AskWords grid={grid} answer={answer} />}
      {!(grid.player === YOU && worded) && (
        <Button kind="danger" icon="trash" onClick={remove}>
          Delete this grid
        </Button>
      )}
    </div>
  );
}

function Rows({ grid, answer }: { grid: Grid; answer?: string }) {
  const game = specOf(rulesOf(grid), grid.day);
  const call = useCall("friends.estimates", answer ? { game, clues: grid.clues, answer } : null);
  return (
    <>
      <ol class="plain-list friends-rows">
        {grid.clues.map((clue, row) => (
          <li key={row}>
            <Tiles clue={clue} guess={clue === "GGGGG" ? answer : undefined} />
            <p class="small">
              {call.value?.rows[row]?.words_left}
              <span class="muted">{call.value?.rows[row]?.could_be}</span>
            </p>
          </li>
        ))}
      </ol>
      <Waiting call={call} label="Estimating" />
      {call.value && <p class="muted small">{call.value.caution}</p>}
    </>
  );
}

function Hidden({ onAsk }: { onAsk?: () => void }) {
  return (
    <>
      <p>Estimates could give the answer away, so they wait until you have finished this puzzle.</p>
      {onAsk ? (
        <Button onClick={onAsk}>I won’t play it. Show them</Button>
      ) : (
        <LinkButton href={href("solve")}>Play it, or bring your game in</LinkButton>
      )}
    </>
  );
}

/** An answer that was typed or imported can be taken back. That of the owner's game can't, here. */
function ChangeAnswer({ date }: { date: string }) {
  const added = addedAnswers.value.find((answer) => answer.date === date);
  if (!added || recordOf({ player: YOU, day: date })) return null;
  const forget = () => {
    removeAnswer(added);
    offerUndo("Answer removed.", () => addAnswers([added]));
  };
  return (
    <Button kind="quiet" onClick={forget}>
      The answer was not {upper(added.word)}
    </Button>
  );
}

function AskAnswer({ date }: { date: string }) {
  const [typed, setTyped] = useState("");
  const [refused, setRefused] = useState(false);
  const task = useTask("history.check");

  async function keep(event: Event) {
    event.preventDefault();
    const found = await task.run(() => ({ word: typed, date }));
    setRefused(found?.allowed === false);
    if (!found?.allowed) return;
    const answer = { word: found.word, date };
    addAnswers([answer]);
    offerUndo("Kept with your past answers.", () => removeAnswer(answer));
  }

  return (
    <form class="stack" onSubmit={keep}>
      <WordField
        label="What was the answer?"
        hint="With it, Serai can estimate how many words each row left."
        value={typed}
        onInput={setTyped}
      />
      <Button kind="primary" type="submit" disabled={!typed.trim() || task.running}>
        Estimate
      </Button>
      <Waiting call={refused ? { ...task, error: "The game does not accept that word." } : task} />
    </form>
  );
}

function AskWords({ grid, answer }: { grid: Grid; answer: string }) {
  const [words, setWords] = useState("");
  const task = useTask("friends.turns");
  const game = rulesOf(grid);

  async function keep(event: Event) {
    event.preventDefault();
    const request = { game: specOf(game, grid.day), clues: grid.clues, answer, words };
    const turns = await task.run(() => request);
    if (!turns) return;
    const player = grid.player === YOU ? null : grid.player;
    const lost = grid.clues.at(-1) !== "GGGGG";
    const played = { game, player, day: grid.day, turns, answer: lost ? answer : undefined };
    bringInGame({ ...played, origin: "brought" }, grid.hard);
  }

  return (
    <Section title="Know the words?">
      <form class="stack" onSubmit={keep}>
        <Field label="The words, in order" hint="They give a full review of skill and luck.">
          <input
            value={words}
            autocapitalize="none"
            autocomplete="off"
            spellcheck={false}
            onInput={(event) => setWords(event.currentTarget.value)}
          />
        </Field>
        <Button type="submit" disabled={!words.trim() || task.running}>
          Review this game
        </Button>
        <Waiting call={task} label="Checking" />
      </form>
    </Section>
  );
}
