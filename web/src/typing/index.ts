/** Typing a guess: keys for thumbs, a real keyboard, or the one that a phone draws. */

export { Keyboard } from "./Keyboard";
export { EmptyRow, NextRow } from "./NextRow";
export { type Typist, useKeys } from "./typist";
