/** From an address to the game that it deals. The address holds the seed, so a reload deals the same. */

import { useLayoutEffect } from "preact/hooks";
import { type Call, href, navigate, specOf, useCall } from "../../app";
import { usualOpener } from "../../app/usualOpener";
import { dateOf, gameFromParams, guessOf, inMode, isDay, type Rules } from "../../record";
import { today } from "../../store/dates";
import { games } from "../../store/games";
import { settings } from "../../store/settings";
import { day, upper } from "../../ui";
import { costliestTurns } from "./costliest";
import { type Deal, type Dealt, dealtGames, isOver, unpackDeal } from "./deals";
import { practiceRules } from "./rules";

interface Order extends Omit<Deal, "given"> {
  game: Rules;
  date: string;
  turns?: readonly string[];
  secret?: string;
}

export const newSeed = () => String(Math.floor(Math.random() * 1e9));

/** Undefined if the address asks for no deal. */
export function useDeal(params: URLSearchParams): Call<Dealt> | undefined {
  const wanted = !params.has("id") && ["new", "drill", "deal"].some((name) => params.has(name));
  const seed = /^\d{1,9}$/.test(params.get("seed") ?? "") ? Number(params.get("seed")) : undefined;
  const found = wanted ? orderOf(params) : undefined;
  const order = typeof found === "object" ? found : undefined;

  useLayoutEffect(() => {
    if (!order || seed !== undefined) return;
    const begun = dealtGames(games.peek()).find(
      (game) => params.has("deal") && game.source === order.source && !isOver(game),
    );
    const dealing = { ...Object.fromEntries(params), date: order.date, seed: newSeed() };
    navigate(href("practice", begun ? { id: begun.id } : dealing), { replace: true });
  }, [`${params}`]);

  const call = useCall(
    "practice.deal",
    order && seed !== undefined
      ? {
          game: specOf(order.game, order.date),
          seed,
          turns: order.turns,
          answer: order.secret,
          drill: order.turns ? undefined : order.drill,
          opener: order.opener,
        }
      : null,
  );

  if (!wanted) return undefined;
  if (!order) return { running: false, error: `${found}` };
  if (!call.value) return { running: !call.error, error: call.error };
  const { secret, turns, task, strict } = call.value;
  const value: Dealt = {
    ...order,
    game: strict ? inMode(order.game, "strict") : order.game,
    turns,
    given: turns.length,
    secret: secret ?? undefined,
    task: order.task ?? (task || undefined),
  };
  return { running: false, value };
}

/** What to deal, or why nothing can be. */
function orderOf(params: URLSearchParams): Order | string {
  const game = practiceRules(params.has("game") ? gameFromParams(params) : settings.value.game);
  const given = params.get("date");
  const date = isDay(given) ? given : today.value;
  const [packed, drill] = [params.get("deal"), params.get("drill")];
  if (packed !== null) {
    const deal = unpackDeal(packed);
    if (!deal) return "This link was cut short, so its word can’t be read. Ask for it again.";
    return { ...deal, game, date, source: `${packed}:${JSON.stringify(game)}` };
  }
  if (drill === "costliest") return costliestOrder();
  if (!drill) return { game, date };
  const opener = params.get("opener") ?? (drill === "second" ? usualOpener(game) : undefined);
  return { game, date, drill, opener };
}

/** The answer is dealt afresh from the words that fitted, since the player knows the old one. */
function costliestOrder(): Order | string {
  const [turn] = costliestTurns(games.value);
  if (!turn) return "This drill replays your own guesses. Finish a game and open its review first.";
  const { record, index, source } = turn;
  const [date, played] = [dateOf(record), upper(guessOf(record.turns[index] ?? ""))];
  return {
    game: record.game,
    date,
    turns: record.turns.slice(0, index),
    drill: "costliest",
    task: `On ${day(date)} you played ${played} here. Find a better guess: the word may differ now.`,
    source,
  };
}
