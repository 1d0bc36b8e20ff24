/** Has the solver check each finished game once a visit, so that an impossible one never counts. */

import { effect } from "@preact/signals";
import { engine } from "../engine";
import { answerOf, boardsOf, type GameRecord, isFinished, noteClash } from "../record";
import { inBackground } from "../store/collection";
import { changeGames, gameById, games } from "../store/games";
import { gameInfo } from "./game";

const question = (game: GameRecord) => ({
  game: game.game.name,
  turns: game.turns,
  answer: answerOf(game),
});
const isChecked = ({ game, origin }: GameRecord) =>
  origin !== "dealt" && boardsOf(game) === 1 && gameInfo(game.name).plain;

/** Each record's question as text. A record never changes, and there may be thousands. */
const keys = new WeakMap<GameRecord, string>();

function keyOf(game: GameRecord): string {
  const key = keys.get(game) ?? JSON.stringify(question(game));
  keys.set(game, key);
  return key;
}

export function watchForClashes(): void {
  /** The solver's verdict on each set of clues; null while it is awaited. */
  const verdicts = new Map<string, string | undefined | null>();

  function note(ids: readonly string[]) {
    for (const game of ids.map(gameById)) {
      const verdict = game && verdicts.has(keyOf(game)) ? verdicts.get(keyOf(game)) : null;
      if (game && verdict !== null && verdict !== game.clash) {
        inBackground(() => changeGames((all) => noteClash(all, game.id, verdict)));
      }
    }
  }

  effect(() => {
    if (engine.status.value.state !== "ready") return;
    const ended = games.value.filter(
      (game) => isChecked(game) && (game.answer || isFinished(game)),
    );
    const ids = ended.map(({ id }) => id);
    const fresh = ended.filter((game) => !verdicts.has(keyOf(game)));
    queueMicrotask(() => note(ids));
    if (!fresh.length) return;
    for (const game of fresh) verdicts.set(keyOf(game), null);
    engine.call("review.clashes", { games: fresh.map(question) }).then(
      (found) => {
        for (const [at, game] of fresh.entries()) verdicts.set(keyOf(game), found[at] ?? undefined);
        note(ids);
      },
      () => {
        for (const game of fresh) verdicts.delete(keyOf(game));
      },
    );
  });
}
