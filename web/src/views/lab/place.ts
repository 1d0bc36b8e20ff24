/** Where the player is in the Lab. All of it is in the address, so every result has a link. */

import {
  gameFromParams,
  gameInfo,
  gameTitle,
  gameToParams,
  href,
  navigate,
  plainRules,
  specOf,
} from "../../app";
import type { Params } from "../../app/router";
import type { GameSpec } from "../../generated/routes";
import { boardsOf, NYT, type Rules } from "../../record";

export class Place {
  readonly tool: string;
  /** The Lab starts in the player's game, but choosing another here leaves the board's alone. */
  readonly game: Rules;
  readonly spec: GameSpec;

  constructor(private readonly params: URLSearchParams) {
    this.tool = params.get("tool") ?? "openers";
    const game = params.has("game") ? gameFromParams(params) : plainRules();
    this.game = boardsOf(game) > 1 ? { ...NYT, name: game.name } : game;
    this.spec = specOf(this.game);
  }

  /** The game in words, for the foot of a chart. */
  get gameTitle(): string {
    const { maxGuesses } = this.game;
    return gameTitle(this.game) + (maxGuesses === 6 ? "" : `, ${maxGuesses} guesses`);
  }

  /** Whether the built-in English lists can stand in for this game's answers. */
  get takesLists(): boolean {
    const { own, pack } = gameInfo(this.game.name);
    return !own && !pack;
  }

  /** The lists that strategies expect and are tested on. One that is not on offer is not used. */
  get lists(): { answers: string; targets: string } {
    const chosen = (key: string) => (this.takesLists ? this.get(key) : "");
    return { answers: chosen("answers"), targets: chosen("targets") };
  }

  get(key: string): string {
    return this.params.get(key) ?? "";
  }

  list(key: string): string[] {
    return splitWords(this.get(key));
  }

  /** A fresh start of a tool, in the same game. */
  open(tool: string, params: Params = {}): string {
    return href("lab", { tool, ...gameToParams(this.game), ...params });
  }

  /** This place with some parameters changed. It then no longer reruns a post's claim. */
  link(change: Params): string {
    return this.open(this.tool, {
      ...Object.fromEntries(this.params),
      claim: undefined,
      ...change,
    });
  }

  go(change: Params, options: { replace?: boolean } = {}): void {
    navigate(this.link(change), options);
  }
}

export interface ToolProps {
  place: Place;
}

export function splitWords(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}
