/**
 * The record of a game, and the pure functions that alone change it. They keep these true:
 *
 * 1. A record keeps its rules unless the player edits that very game.
 * 2. A player has one record for each day. A second copy adds what it knows, and a conflict is
 *    put to the player.
 * 3. A past answer comes only from the owner's game of a day, whose clues agree.
 * 4. Every game can be reached, edited and deleted, and each deletion can be undone.
 * 5. With hints chosen, nothing that could give today's answer away appears unasked.
 * 6. The second tap of a double tap does nothing: `ui/tapGuard.ts`.
 * 7. A colour that was on the screen when the player went on to the next row is theirs.
 * 8. An undo takes back only what it names, and goes once anything else changes: `ui/Toast.tsx`.
 *
 * `store/games.ts` stores the results.
 */

export * from "./boards";
export * from "./brought";
export * from "./changes";
export * from "./days";
export * from "./facts";
export * from "./formats";
export * from "./rows";
export * from "./spoilers";
export * from "./turns";
export type * from "./types";
