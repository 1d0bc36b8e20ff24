/** Friends' names and grids, kept apart from the owner's record. */

import { batch, computed } from "@preact/signals";
import {
  answerOf,
  cluesOf,
  counts,
  type GameRecord,
  isDay,
  puzzleOf,
  remove,
  restore,
} from "../../record";
import { addedAnswers, siteAnswers } from "../../store/answers";
import { newId, openCollection } from "../../store/collection";
import { today } from "../../store/dates";
import { changeGames, editGame, games } from "../../store/games";
import { askToPersist } from "../../store/storage";

/** The owner's name in the tables. Whoever is given it counts as the owner. */
export const YOU = "You";
export const MAX_NAME = 60;

export interface Grid {
  player: string;
  day: string;
  hard: boolean;
  /** Empty for a bare score. */
  clues: readonly string[];
  /** 0 for a lost game. */
  guesses: number;
}

export type Undo = () => void;

/** A grid under the name that the chat gave. Its clues stand between spaces, or else its guesses. */
type Stored = readonly [name: string, day: string, hard: boolean, clues: string];

function isStored(value: unknown): boolean {
  if (!Array.isArray(value)) return false;
  const [name, day, hard, clues] = value;
  const isGrid = typeof clues === "string" && /^([0-6]|[BYG]{5}( [BYG]{5}){0,5})$/.test(clues);
  return typeof name === "string" && isDay(day) && typeof hard === "boolean" && isGrid;
}

// A record for each import, so that tabs and backups add to each other.
const imports = openCollection<{ id: string; grids: readonly Stored[] }>("friends", {
  version: 1,
  valid: ({ grids }) => Array.isArray(grids) && grids.every(isStored),
});

// The grids keep the chat's names, so that the next import of that chat finds the same players.
const renames = openCollection<{ id: string; from: string; to: string }>("friend-names", {
  version: 1,
  valid: ({ from, to }) => typeof from === "string" && typeof to === "string",
});

const shownNames = computed(() => new Map(renames.items.value.map(({ from, to }) => [from, to])));

export const playerOf = (name: string) => shownNames.value.get(name) ?? name;

const stored = computed(() => imports.items.value.flatMap((record) => record.grids));

const slot = (player: string, day: string) => `${day} ${player}`;

const withClues = (clues: readonly string[]) => ({
  clues,
  guesses: clues.at(-1) === "GGGGG" ? clues.length : 0,
});

function gridOf([name, day, hard, text]: Stored): Grid {
  const game =
    text.length === 1 ? { clues: [], guesses: Number(text) } : withClues(text.split(" "));
  return { player: playerOf(name), day, hard, ...game };
}

/** Whether a grid takes the place of what a player has for its day: nothing, or a bare score. */
const replaces = (grid: Grid, kept?: Grid) =>
  !kept || (grid.clues.length > 0 && !kept.clues.length);

/** A player's first grid of each day. */
const shared = computed(() => {
  const grids = new Map<string, Grid>();
  for (const grid of stored.value.map(gridOf)) {
    const key = slot(grid.player, grid.day);
    if (replaces(grid, grids.get(key))) grids.set(key, grid);
  }
  return grids;
});

/** The friends' grids by day, with the owner's own games of those days. */
export const days = computed(() => {
  const byDay = new Map<string, Grid[]>();
  for (const grid of shared.value.values()) {
    byDay.set(grid.day, [...(byDay.get(grid.day) ?? []), grid]);
  }
  for (const { day, game, turns } of games.value.filter(counts)) {
    const others = byDay.get(day ?? "")?.filter(({ player }) => player !== YOU);
    if (!day || !others || !turns.length || turns.length > 6) continue;
    const clues = turns.flatMap(cluesOf);
    byDay.set(day, [{ player: YOU, day, hard: game.hard, ...withClues(clues) }, ...others]);
  }
  return new Map([...byDay].sort(([a], [b]) => (a < b ? -1 : 1)));
});

/** Everyone who has a grid in a chat. */
export const players = computed(() =>
  [...new Set([...shared.value.values()].map(({ player }) => player))].sort(),
);

/** The game with its words, if they are known. */
export function recordOf({ player, day }: Pick<Grid, "player" | "day">): GameRecord | undefined {
  return puzzleOf(games.value, day, player === YOU ? null : player);
}

export const hasPlayed = (day: string) =>
  !!days.value.get(day)?.some(({ player }) => player === YOU);

/** A day's answer, from the owner's game or else from the past answers. */
export function answerOn(date: string): string | undefined {
  const own = recordOf({ player: YOU, day: date });
  const played = own && !own.clash ? answerOf(own) : undefined;
  const known = [...siteAnswers.value, ...addedAnswers.value];
  return played ?? known.filter((answer) => answer.date === date).at(-1)?.word;
}

/** Which grids are new, which are here already, and which differ from a player's grid of that day. */
export function sortOut(grids: readonly Grid[]) {
  const known = new Map(shared.value);
  const sorted = { fresh: [] as Grid[], same: 0, different: 0 };
  for (const grid of grids) {
    const key = slot(playerOf(grid.player), grid.day);
    const kept = known.get(key);
    if (kept && !replaces(grid, kept)) {
      const isAlike = !grid.clues.length || kept.clues.join() === grid.clues.join();
      sorted[isAlike && kept.guesses === grid.guesses ? "same" : "different"]++;
    } else {
      known.set(key, grid);
      sorted.fresh.push(grid);
    }
  }
  return sorted;
}

export function addGrids(grids: readonly Grid[]): Undo {
  const id = newId();
  const fresh = sortOut(grids).fresh.map(
    ({ player, day, hard, clues, guesses }): Stored => [
      player,
      day,
      hard,
      clues.join(" ") || `${guesses}`,
    ],
  );
  if (fresh.length) imports.put({ id, grids: fresh });
  askToPersist();
  return () => imports.remove(id);
}

/** Give a player another name. If someone has that name, the two become one. */
export function rename(player: string, to: string): Undo {
  const own = namesOf(player);
  // A friend's words must not enter the owner's record, nor displace another game of that day.
  const moved = games.value.filter(
    ({ player: name, day }) =>
      name === player && day && to !== YOU && !recordOf({ player: to, day }),
  );
  const move = (name: string) =>
    batch(() => {
      for (const from of own) setName(from, name);
      for (const { id } of moved) editGame(id, { player: name });
    });
  move(to);
  return () => move(player);
}

/** The names in chats that stand for this player. */
export function namesOf(player: string): string[] {
  return [...new Set(stored.value.map(([name]) => name))].filter(
    (name) => playerOf(name) === player,
  );
}

export function setName(from: string, to: string): void {
  for (const old of renames.items.value) if (old.from === from) renames.remove(old.id);
  if (to !== from) renames.put({ id: newId(), from, to });
}

/** Delete these grids, with the friends' words for them. The owner's record is left alone. */
export function deleteGrids(isGone: (grid: Grid) => boolean): Undo {
  const taken = imports.items.value
    .map(({ id, grids }) => ({ id, grids: grids.filter((grid) => isGone(gridOf(grid))) }))
    .filter(({ grids }) => grids.length);
  const worded = [...shared.value.values()]
    .filter((grid) => grid.player !== YOU && isGone(grid))
    .flatMap((grid) => recordOf(grid)?.id ?? []);
  const renamed = renames.items.value;
  batch(() => {
    for (const { id, grids } of taken) {
      const gone = new Set(grids);
      const rest = imports.get(id)?.grids.filter((grid) => !gone.has(grid)) ?? [];
      if (rest.length) imports.put({ id, grids: rest });
      else imports.remove(id);
    }
    const names = new Set(stored.value.map(([name]) => name));
    for (const { id, from } of renamed) if (!names.has(from)) renames.remove(id);
    changeGames((all) => worded.reduce((rest, id) => remove(rest, id, today.peek()), all));
  });
  return () =>
    batch(() => {
      for (const { id, grids } of taken) {
        imports.put({ id, grids: [...grids, ...(imports.get(id)?.grids ?? [])] });
      }
      for (const old of renamed) if (!shownNames.value.has(old.from)) renames.put(old);
      changeGames((all) => worded.reduce((rest, id) => restore(rest, id), all));
    });
}
