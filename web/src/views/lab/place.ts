/** Where the player is in the Lab. All of it is in the address, so every result has a link. */

import { gameFromParams, gameInfo, gameToParams, href, navigate, specOf } from "../../app";
import type { Params } from "../../app/router";
import type { GameSpec } from "../../generated/routes";
import type { Rules } from "../../record";
import { settings } from "../../store/settings";

export class Place {
  readonly tool: string;
  /** The Lab starts in the player's game, but choosing another here leaves the board's alone. */
  readonly game: Rules;
  readonly spec: GameSpec;

  constructor(private readonly params: URLSearchParams) {
    this.tool = params.get("tool") ?? "openers";
    this.game = params.has("game") ? gameFromParams(params) : settings.value.game;
    this.spec = specOf(this.game);
  }

  /** The game in words, for the foot of a chart. */
  get gameTitle(): string {
    return gameInfo(this.game.name).title + (this.game.hard ? ", hard mode" : "");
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
