/** What a view needs from the shell. */

export { gameFromParams, gameToParams } from "../record";
export { keysOf, tilesIn, useAlphabet } from "./alphabet";
export {
  allGames,
  chooseGame,
  chosenSpec,
  device,
  type GameInfo,
  gameInfo,
  gameLink,
  gameTitle,
  specOf,
} from "./game";
export { absolute, href, navigate } from "./router";
export { type Call, useCall } from "./useCall";
export type { ViewProps } from "./views";
export { SolverStatus, Waiting } from "./Waiting";
