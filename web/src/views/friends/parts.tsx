import { href } from "../../app";
import { Tiles } from "../../ui";
import type { Grid } from "./store";

export const dayLink = (day: string) => href("friends", { day });

export const gridLink = ({ day, player }: Grid) => href("friends", { day, player });

export const scoreOf = (grid: Pick<Grid, "guesses" | "hard">) =>
  `${grid.guesses || "X"}/6${grid.hard ? "*" : ""}`;

export function SmallGrid({ clues }: Pick<Grid, "clues">) {
  if (!clues.length) return null;
  return (
    <span class="friends-grid">
      {clues.map((clue, row) => (
        <Tiles key={row} clue={clue} size="tiny" />
      ))}
    </span>
  );
}
