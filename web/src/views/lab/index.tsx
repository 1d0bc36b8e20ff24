/** The Lab: four tools that work on one game. */

import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import {
  gameInfo,
  gameToParams,
  keysOf,
  navigate,
  plainGames,
  useAlphabet,
  type ViewProps,
} from "../../app";
import { modeOf, type Rules } from "../../record";
import { linkProblems } from "../../record/links";
import { Notice, Select } from "../../ui";
import { ClaimNote } from "./claims/Claims";
import { Openers } from "./openers/Openers";
import { Pairs } from "./pairs/Pairs";
import { Place, type ToolProps } from "./place";
import { Strategies } from "./strategies/Strategies";
import { Trees } from "./trees/Trees";
import "./lab.css";

const TOOLS: readonly (readonly [name: string, title: string, Tool: ComponentType<ToolProps>])[] = [
  ["openers", "Openers", Openers],
  ["pairs", "Pairs", Pairs],
  ["strategies", "Strategies", Strategies],
  ["trees", "Trees", Trees],
];

const MODES = [
  ["normal", "Normal"],
  ["hard", "Hard"],
  ["strict", "Strict"],
] as const;

export default function Lab({ params }: ViewProps) {
  const place = new Place(params);
  useAlphabet(place.game.name);
  const Tool = TOOLS.find(([name]) => name === place.tool)?.[2] ?? Openers;
  // These parameters choose what the page is about, as another page would.
  const subject = ["tool", "claim", "word", "sheet"].map((key) => place.get(key)).join();
  useLayoutEffect(() => scrollTo(0, 0), [subject]);
  return (
    <div class="page wide lab" style={{ "--letters": gameInfo(place.game.name).length }}>
      <header class="lab-head no-print">
        <h1>Lab</h1>
        <GameChooser place={place} />
        <nav class="lab-tools" aria-label="Tools">
          {TOOLS.map(([name, title, Other]) => (
            <a key={name} href={place.open(name)} aria-current={Other === Tool && "page"}>
              {title}
            </a>
          ))}
        </nav>
      </header>
      {linkProblems(params).map((problem) => (
        <Notice key={problem} kind="warning">
          {problem}
        </Notice>
      ))}
      <ClaimNote place={place} />
      <Tool place={place} />
    </div>
  );
}

function GameChooser({ place }: ToolProps) {
  const { game } = place;
  const current = gameInfo(game.name);
  const games = plainGames.value.includes(current)
    ? plainGames.value
    : [...plainGames.value, current];
  function choose(change: Partial<Rules>) {
    const chosen = gameInfo(change.name ?? game.name);
    const lists = chosen.own || chosen.pack ? { answers: undefined, targets: undefined } : {};
    const params = { ...gameToParams({ ...game, ...change }), ...lists, turns: undefined };
    // Typed words carry over only to a game in which they can be played.
    const alike = chosen.length === current.length && keysOf(chosen.name) === keysOf(game.name);
    navigate(alike ? place.link(params) : place.open(place.tool, params));
  }
  return (
    <div class="lab-game">
      <Select
        label="Game"
        value={game.name}
        options={games.map(({ name, title }) => [name, title])}
        onChange={(name) => choose({ name })}
      />
      <Select
        label="Mode"
        value={modeOf(game)}
        options={MODES}
        onChange={(mode) => choose({ hard: mode !== "normal", strict: mode === "strict" })}
      />
    </div>
  );
}
