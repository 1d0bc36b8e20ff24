/** Each game's keyboard, and the way that its letters are typed and shown. */

import { useLayoutEffect } from "preact/hooks";
import builtIn from "../generated/alphabets.json";
import type { Keys } from "../generated/routes";
import { type StoredList, wordLists } from "../store/lists";
import { ownCapitals, spell } from "../ui/alphabet";
import { palette } from "../ui/Tile";
import { isOfEquations } from "../ui/terms";
import { gameInfo } from "./game";

const LANGUAGES: Record<string, Keys> = builtIn;
const ENGLISH: Keys = builtIn.en;
const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;

export function keysOf(game: string): Keys {
  const list = wordLists.get(game);
  if (list) return list.keys ?? makeshiftKeys(list);
  return LANGUAGES[gameInfo(game).language ?? ""] ?? ENGLISH;
}

/** For a list that was stored without keys, until Python has described them. */
function makeshiftKeys({ alphabet }: StoredList): Keys {
  const extra = alphabet.replace(/[a-z]/g, "").match(/.{1,11}/gu) ?? [];
  return { ...ENGLISH, rows: [...extra, ...(/[a-z]/.test(alphabet) ? ENGLISH.rows : [])] };
}

/** The tiles in some typed text. */
export function tilesIn(text: string, game: string): string[] {
  return spell(text, keysOf(game));
}

/** Use this game's capitals, direction, colours and terms for as long as the calling view is open. */
export function useAlphabet(game: string): void {
  const { shown, rows } = keysOf(game);
  const isRightToLeft = RIGHT_TO_LEFT.test(rows.join(""));
  const { palette: colours = "", language } = gameInfo(game);
  useLayoutEffect(() => {
    document.body.dataset.palette = palette.value = colours;
    ownCapitals.value = shown;
    isOfEquations.value = language === "nerdle";
    document.body.classList.toggle("right-to-left", isRightToLeft);
    return () => {
      ownCapitals.value = {};
      isOfEquations.value = false;
      document.body.dataset.palette = palette.value = "";
      document.body.classList.remove("right-to-left");
    };
  }, [shown, isRightToLeft, colours, language]);
}
