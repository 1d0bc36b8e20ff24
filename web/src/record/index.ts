/**
 * The record of a game, and the pure functions that alone change it. They keep these true:
 *
 * 1. A record keeps its rules unless the player edits that very game.
 * 2. A player has one record for each day. A second copy adds what it knows, and a conflict is
 *    put to the player.
 * 3. A past answer comes only from the owner's game of a day, whose clues agree.
 * 4. Every game can be reached, edited and deleted, and each deletion can be undone.
 * 5. With hints chosen, nothing that could give today's answer away appears unasked.
 *
 * `store/games.ts` stores the results. `ui/tapGuard.ts` keeps a double tap from acting twice.
 */

export * from "./boards";
export * from "./changes";
export * from "./days";
export * from "./facts";
export * from "./formats";
export * from "./links";
export * from "./rows";
export * from "./spoilers";
export type * from "./types";
