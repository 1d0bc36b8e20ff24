import { href } from "../../app";
import { Tiles } from "../../ui";
import { type Grid, guessesOf } from "./store";

export const dayLink = (day: string) => href("friends", { day });

export const gridLink = ({ day, player }: Grid) => href("friends", { day, player });

export const scoreOf = (grid: Pick<Grid, "clues" | "hard">) =>
  `${guessesOf(grid) || "X"}/6${grid.hard ? "*" : ""}`;

export function SmallGrid({ clues }: Pick<Grid, "clues">) {
  return (
    <span class="friends-grid">
      {clues.map((clue, row) => (
        <Tiles key={row} clue={clue} size="tiny" />
      ))}
    </span>
  );
}
