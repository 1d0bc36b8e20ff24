import { gameName, href } from "../../app";
import { cluesOf, hasDays, isShown, type Rules } from "../../record";
import { Button, day, LinkButton, Tiles } from "../../ui";
import "./games.css";

interface Props {
  game: Rules;
  date: string;
  turns: readonly string[];
  onShow: () => void;
}

/** Somebody else's game, as colours alone until the player asks for its words. */
export function SpoilerWarning({ game, date, turns, onShow }: Props) {
  return (
    <div class="page">
      <section class="card stack spoiler-warning">
        <h1>Spoilers ahead</h1>
        <div class="rows">
          {turns.map((turn, row) => (
            <Tiles key={row} clue={cluesOf(turn).find(isShown)} size="medium" />
          ))}
        </div>
        <p>
          The words of this game may give away the answer of {gameName(game)}
          {hasDays(game) && (
            <>
              {" "}
              on <strong>{day(date)}</strong>
            </>
          )}
          .
        </p>
        <div class="cluster">
          <Button kind="primary" onClick={onShow}>
            Show the words
          </Button>
          <LinkButton href={href("solve")}>Not yet</LinkButton>
        </div>
      </section>
    </div>
  );
}
