/** Find: the words that fit a pattern, with no board. The question lives in the address. */

import { useState } from "preact/hooks";
import {
  gameInfo,
  href,
  navigate,
  plainGames,
  plainRules,
  specOf,
  useAlphabet,
  useCall,
  type ViewProps,
  Waiting,
} from "../../app";
import type { Match, Matches } from "../../generated/routes";
import { NYT } from "../../record";
import { today } from "../../store/dates";
import { shows } from "../../store/spoilers";
import { Badge, Button, inTerms, MaskedWord, percent, plural, Select, WordField } from "../../ui";
import "./find.css";

const PAGE = 60;

export default function Find({ params }: ViewProps) {
  const [pattern = "", has = "", not = ""] = ["pattern", "has", "not"].map(
    (name) => params.get(name) ?? "",
  );
  const games = plainGames.value;
  const wanted = params.get("game") ?? plainRules().name;
  const name = games.some((game) => game.name === wanted) ? wanted : NYT.name;
  const query = { game: name, pattern, has, not };
  const rules = { ...NYT, name };
  const { length } = gameInfo(name);
  useAlphabet(name);

  const [limit, setLimit] = useState(PAGE);
  const [asked, setAsked] = useState(false);
  function change(part: Partial<typeof query>) {
    setLimit(PAGE);
    navigate(href("find", { ...query, ...part }), { replace: true });
  }

  // A pattern that is still being typed ends in open places.
  const open = Math.max(0, length - places(pattern));
  const request = { pattern: pattern + "_".repeat(open), has, without: not, limit };
  const isBlank = !(pattern + has + not).trim();
  const call = useCall("find.words", isBlank ? null : { game: specOf(rules), ...request });
  // Any English list may hold today's answer, and a word of any game may be that of its own puzzle.
  const isTodaySafe = name === NYT.name && shows({ wordsOf: NYT, date: today.value });
  const mayShow = asked || isTodaySafe || shows({ help: "words", asked: [] });

  return (
    <div class="page">
      <h1>Find words</h1>
      <section class="card stack" aria-label="Question">
        <WordField
          label="Pattern"
          hint={inTerms(
            `Such as ${"_A_E".padEnd(length, "_").slice(0, length)}. A dot or ? is also any letter.`,
          )}
          value={pattern}
          onInput={(pattern) => change({ pattern })}
        />
        <div class="find-letters">
          <WordField label="With" value={has} onInput={(has) => change({ has })} />
          <WordField label="Without" value={not} onInput={(not) => change({ not })} />
        </div>
        <Select
          label="Game"
          value={name}
          options={games.map((game) => [game.name, game.title] as const)}
          onChange={(game) => change({ game })}
        />
        {wanted !== name && params.has("game") && (
          <p class="muted small">This link’s game is not on this device.</p>
        )}
      </section>
      <section class="card stack find-results" aria-label="Words">
        <p role="status" class={call.value ? "find-count" : "muted"}>
          {isBlank &&
            inTerms("Type a pattern or some letters. Type a letter twice to ask for two of it.")}
          {call.value && headline(call.value)}
        </p>
        <Waiting call={call} label="Looking" />
        {!!call.value?.count &&
          (mayShow ? (
            <Results matches={call.value} onMore={() => setLimit(limit * 4)} />
          ) : (
            <>
              <p class="muted">One of them may be today’s answer.</p>
              <Button onClick={() => setAsked(true)}>{inTerms("Show the words")}</Button>
            </>
          ))}
      </section>
    </div>
  );
}

/** Phones turn three dots into an ellipsis, and two hyphens into a dash. */
function places(pattern: string): number {
  return [...pattern.normalize().replace(/\s/g, "").replace(/…/g, "...").replace(/—/g, "--")]
    .length;
}

function headline({ count, fallback }: Matches): string {
  if (!count) return inTerms("No word fits.");
  if (fallback) return `No answer fits, but the game allows ${plural(count, "other word")}.`;
  return `${plural(count, "word")} ${count === 1 ? "fits" : "fit"}.`;
}

function Results({ matches, onMore }: { matches: Matches; onMore: () => void }) {
  const { words, count, others, other_count } = matches;
  return (
    <>
      <WordList words={words} chances={words[0]?.chance !== words.at(-1)?.chance} />
      {other_count > 0 && words.length === count && (
        <>
          <h2 class="small">Allowed, but never the answer</h2>
          <WordList words={others} />
        </>
      )}
      {words.length + others.length < count + other_count && (
        <Button onClick={onMore}>Show more</Button>
      )}
    </>
  );
}

function WordList({ words, chances }: { words: readonly Match[]; chances?: boolean }) {
  return (
    <ol class="plain-list find-words">
      {words.map(({ word, chance, used, offensive }) => (
        <li key={word}>
          <MaskedWord word={word} offensive={offensive} />
          {used && <Badge>used</Badge>}
          {chances && !used && <span class="muted small find-chance">{percent(chance)}</span>}
        </li>
      ))}
    </ol>
  );
}
