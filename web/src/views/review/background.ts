/** Reviews the owner's games that have no current figures, newest first, while the page is idle. */

import { effect, signal } from "@preact/signals";
import { device } from "../../app";
import { engine, isCancelled } from "../../engine";
import type { GameRecord } from "../../record";
import { countedGames, gameById } from "../../store/games";
import { currentReview, saveReview } from "../../store/reviews";
import { gradeRequest, keptOf } from "./kept";
import { playedOf } from "./links";

/** How long the player and the solver must have been idle. */
const CALM_MS = 1500;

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

function schedule(delay: number): void {
  clearTimeout(timer);
  timer = setTimeout(reviewNext, delay);
}

async function reviewNext(): Promise<void> {
  const game = running || document.hidden ? undefined : countedGames.peek().find(awaitsReview);
  if (!game) return;
  if (!engine.isIdle()) return schedule(CALM_MS);
  const key = keyOf(game);
  running = new AbortController();
  try {
    const { whole } = await engine.call("review.grade", requestOf(game), {
      signal: running.signal,
    });
    const now = gameById(game.id);
    if (whole && now && keyOf(now) === key) saveReview(game.id, keptOf(whole));
    schedule(0);
  } catch (error) {
    if (isCancelled(error)) return;
    refused.value = new Set([...refused.peek(), key]);
    schedule(0);
  } finally {
    running = undefined;
  }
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
    if (countedGames.value.some(awaitsReview) && !running) schedule(CALM_MS);
  });
}
