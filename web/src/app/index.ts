/** What a view needs from the shell. */

export { keysOf, tilesIn, useAlphabet } from "./alphabet";
export * from "./game";
export { absolute, href, navigate } from "./router";
export { type Call, useCall, useLast } from "./useCall";
export type { ViewProps } from "./views";
export { SolverStatus, Waiting } from "./Waiting";
