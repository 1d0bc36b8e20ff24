/** Reviews the owner's games that have no current figures, newest first, while the page is idle. */

import { effect, signal } from "@preact/signals";
import { device, isPlain, specOf } from "../../app";
import { engine, isCancelled } from "../../engine";
import { answerOf, type GameRecord, noteTypical, same, sameRules } from "../../record";
import { inBackground } from "../../store/collection";
import { changeGames, countedGames, gameById } from "../../store/games";
import { currentReview, saveReview } from "../../store/reviews";
import { gradeRequest } from "./kept";
import { playedOf } from "./links";

/** How long the player and the solver must have been idle. */
const CALM_MS = 1500;
const WORDS_AT_ONCE = 25;

/** The requests that Python refused in this visit. A corrected game makes another. */
const refused = signal<ReadonlySet<string>>(new Set());

const requestOf = (game: GameRecord) => gradeRequest(playedOf(game));
const keyOf = (game: GameRecord) => JSON.stringify(requestOf(game));

/** Whether a game can't be reviewed as it stands. */
export const isRefused = (game: GameRecord) =>
  !!game.words ||
  !device().hasGame(game.game.name) ||
  (refused.value.size > 0 && refused.value.has(keyOf(game)));

export const awaitsReview = (game: GameRecord) => !currentReview(game) && !isRefused(game);

let running: AbortController | undefined;
let timer = 0;
let hasRated = false;

function schedule(delay: number): void {
  clearTimeout(timer);
  timer = setTimeout(work, delay);
}

const awaitsTypical = (game: GameRecord) =>
  game.typical === undefined && isPlain(game.game) && !!answerOf(game) && !isRefused(game);

/** Reviews take turns with the words' difficulty, which is far quicker for a whole history. */
async function work(): Promise<void> {
  const games = running || document.hidden ? [] : countedGames.peek();
  const unreviewed = games.find(awaitsReview);
  const unrated = hasRated && unreviewed ? undefined : games.find(awaitsTypical);
  const game = unrated ?? unreviewed;
  if (!game) return;
  if (!engine.isIdle()) return schedule(CALM_MS);
  running = new AbortController();
  hasRated = !!unrated;
  try {
    await (unrated ? rate : review)(game, running.signal);
    schedule(0);
  } catch (error) {
    if (isCancelled(error)) return;
    refused.value = new Set([...refused.peek(), keyOf(game)]);
    schedule(0);
  } finally {
    running = undefined;
  }
}

/** Note what typical players need for a game's word, and for those of more games like it. */
async function rate({ game }: GameRecord, signal: AbortSignal): Promise<void> {
  const alike = countedGames
    .peek()
    .filter((one) => awaitsTypical(one) && sameRules(one.game, game));
  const some = alike.slice(0, WORDS_AT_ONCE);
  const words = some.map((one) => answerOf(one) ?? "");
  const means = await engine.call("typical.means", { game: specOf(game), words }, { signal });
  const noted = new Map(some.map((one, at) => [one, means[at] ? +means[at].toFixed(3) : null]));
  inBackground(() => changeGames((all) => noteTypical(all, noted)));
}

async function review(game: GameRecord, signal: AbortSignal): Promise<void> {
  const request = requestOf(game);
  const { whole } = await engine.call("review.grade", request, { signal });
  const now = gameById(game.id);
  if (whole && now && same(requestOf(now), request)) saveReview(game.id, whole.kept);
}

/** The player's own calls come first. */
function giveWay(): void {
  running?.abort();
  schedule(CALM_MS);
}

export function reviewInBackground(): void {
  for (const event of ["pointerdown", "keydown", "visibilitychange"]) {
    document.addEventListener(event, giveWay, { capture: true, passive: true });
  }
  effect(() => {
    if (countedGames.value.some((game) => awaitsTypical(game) || awaitsReview(game)) && !running)
      schedule(CALM_MS);
  });
}
