import { signal } from "@preact/signals";
import { letters, upper } from "./format";

export interface Turn {
  guess: string;
  clue: string;
}

export function parseTurn(text: string): Turn {
  const [guess = "", clue = ""] = text.split(":");
  return { guess, clue };
}

export function turnText({ guess, clue }: Turn): string {
  return `${guess}:${clue}`;
}

/** The name of the colours on screen. It is empty for Wordle's. */
export const palette = signal("");

const COLOURS: Record<string, readonly string[]> = {
  "": ["grey", "yellow", "green"],
  nerdle: ["black", "purple", "green"],
  sutom: ["blue", "yellow", "red"],
};
const MEANINGS = ["absent", "elsewhere", "in place"];

export function colourName(colour = "B"): string {
  return (COLOURS[palette.value] ?? COLOURS[""])?.["BYG".indexOf(colour)] ?? "";
}

export function describeTile(letter: string | undefined, colour: string | undefined): string {
  const meaning = colour && `${colourName(colour)}, ${MEANINGS["BYG".indexOf(colour)]}`;
  return [letter && upper(letter), meaning].filter(Boolean).join(": ");
}

interface TileProps {
  letter?: string;
  /** B, Y or G. Each has its own shape too, so that colour is never the only signal. */
  colour?: string;
  /** A badge on its corner. */
  note?: string;
  place?: number;
}

/** The face of a tile. It is hidden from screen readers: its row or its button has the words. */
export function Tile({ letter, colour, note, place }: TileProps) {
  return (
    <span
      class={letter ? "tile filled" : "tile"}
      data-colour={colour}
      data-note={note || undefined}
      style={place ? { "--place": place } : undefined}
      aria-hidden="true"
    >
      {letter && upper(letter)}
    </span>
  );
}

type Size = "tiny" | "small" | "medium";

/** A word, a clue or both, as a row of tiles to look at. */
export function Tiles(props: Partial<Turn> & { size?: Size; notes?: readonly string[] }) {
  const { guess = "", clue = "", size = "small", notes } = props;
  const word = letters(guess);
  const places = Array.from({ length: Math.max(word.length, clue.length) }, (_, place) => place);
  const label = clue ? places.map((at) => describeTile(word[at], clue[at])).join("; ") : "";
  return (
    <span class={`tiles ${size}`} role="img" aria-label={`${upper(guess)} ${label}`.trim()}>
      {places.map((place) => (
        <Tile
          key={place}
          letter={word[place]}
          colour={clue[place]}
          note={notes?.[place]}
          place={size === "medium" ? place : 0}
        />
      ))}
    </span>
  );
}

export function Word({ children }: { children: string }) {
  return <span class="word">{upper(children)}</span>;
}
