import { mayShow, type Sight } from "../record";
import { today } from "./dates";
import { games } from "./games";
import { settings } from "./settings";

/** Whether something may appear before the player asks for it. Every view decides by this. */
export function shows(sight: Sight): boolean {
  return mayShow(sight, { help: settings.value.help, today: today.value, games: games.value });
}
