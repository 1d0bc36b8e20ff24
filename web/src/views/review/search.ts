import { answerOf, dateOf, type GameRecord, wordsOf } from "../../record";
import { day } from "../../ui/format";

const MONTHS =
  "january february march april may june july august september october november december";

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** The games that have each part of a query in a word or in their day, as "15 Jan" or "2026-01". */
export function matching(games: readonly GameRecord[], query: string): readonly GameRecord[] {
  const parts = plain(query)
    .split(/[\s,]+/)
    .filter(Boolean);
  if (!parts.length) return games;
  return games.filter((game) => {
    const date = dateOf(game);
    const words = plain([...wordsOf(game), answerOf(game) ?? ""].join(" "));
    const [number, , year] = day(date).split(" ");
    const month = MONTHS.split(" ")[Number(date.slice(5, 7)) - 1] ?? "";
    const isInDay = (part: string) =>
      [number, year].includes(`${Number.parseInt(part, 10)}`) && !part.includes("-")
        ? true
        : part.length > 2 && (month.startsWith(part) || date.startsWith(part));
    return parts.every((part) => words.includes(part) || isInDay(part));
  });
}
