/** Absurdle: the shortest way to win from the words played. The address holds the whole game. */

import { useState } from "preact/hooks";
import { gameTitle, href, navigate, specOf, tilesIn, type ViewProps } from "../../app";
import { address } from "../../app/router";
import { engine } from "../../engine";
import { gameFromParams, inMode, isWon, modeOf, type Rules, TURN } from "../../record";
import { Icon, IconButton, LinkButton, Sheet, toast, WordField } from "../../ui";
import { ModeField } from "../games/fields";
import { newWordLink } from "../practice/links";
import { ABSURDLE } from "../practice/rules";
import { Table } from "../practice/Table";
import { useEntry } from "../practice/useEntry";
import { Advice } from "./Advice";

interface State {
  game: Rules;
  turns: readonly string[];
  target: string;
}

function stateOf(params: URLSearchParams): State {
  const given = params.get("turns")?.split(",") ?? [];
  const damaged = given.findIndex((turn) => !TURN.test(turn));
  return {
    game: inMode(ABSURDLE, modeOf(gameFromParams(params))),
    turns: damaged < 0 ? given : given.slice(0, damaged),
    target: params.get("target") ?? "",
  };
}

function go({ game, turns, target }: State): void {
  if (address.peek().view !== "absurdle") return;
  const mode = game.hard ? { [modeOf(game)]: "1" } : {};
  navigate(href("absurdle", { ...mode, target, turns: turns.join() }), { replace: true });
}

export default function Absurdle({ params }: ViewProps) {
  const state = stateOf(params);
  const { game, turns, target } = state;
  const [sheetOpen, setSheetOpen] = useState(false);
  const [cameWithTarget] = useState(!!target);
  const won = isWon({ turns });

  async function play(word: string) {
    const turn = await engine.call("practice.guess", { game: specOf(game), turns, word });
    if (address.peek().params === params) go({ ...state, turns: [...turns, turn] });
  }
  const entry = useEntry(game.name, !won, play);
  const aim = tilesIn(target, game.name);

  function keepRows(rows: number) {
    entry.clear();
    go({ ...state, turns: turns.slice(0, rows) });
    toast(rows ? `Back to row ${rows + 1}.` : "Board cleared.", {
      label: "Undo",
      run: () => go(state),
    });
  }

  const toolbar = (
    <>
      <button type="button" class="chip" aria-haspopup="dialog" onClick={() => setSheetOpen(true)}>
        <span>{gameTitle(game)}</span>
        <Icon name="down" />
      </button>
      <IconButton
        icon="plus"
        label="New game"
        disabled={!turns.length}
        onClick={() => keepRows(0)}
      />
    </>
  );

  return (
    <Table
      title="Absurdle"
      toolbar={toolbar}
      game={game.name}
      length={entry.length}
      turns={turns}
      entry={won ? undefined : entry}
      onTakeBack={keepRows}
    >
      {!turns.length && (
        <p class="caption muted">Type each guess and press Enter. The host’s colours follow.</p>
      )}
      <Advice
        game={game}
        turns={turns}
        target={aim.length === entry.length ? aim.join("") : undefined}
        onPlay={(step) => {
          entry.clear();
          go({ ...state, turns: [...turns, step] });
        }}
      />
      <details open={cameWithTarget || undefined}>
        <summary>End on a word of your choice</summary>
        <WordField
          label="Target word"
          hint="As in the game’s challenge mode: the host is steered to this word."
          value={target}
          onInput={(text) => go({ ...state, target: text })}
        />
      </details>
      {sheetOpen && (
        <Sheet title="Absurdle" onClose={() => setSheetOpen(false)}>
          <p>
            The host has no word in mind. After each guess it keeps the largest group of words, so
            the same guesses always get the same colours.
          </p>
          <ModeField value={game} onChange={(rules) => go({ ...state, game: rules })} />
          <div class="cluster">
            <LinkButton href={newWordLink(game)}>Play against the host</LinkButton>
            <LinkButton href={href("solve")}>Back to Wordle</LinkButton>
          </div>
        </Sheet>
      )}
    </Table>
  );
}
