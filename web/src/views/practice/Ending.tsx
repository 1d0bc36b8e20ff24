import { absolute, gameInfo, href, navigate, specOf, useCall } from "../../app";
import { gameToParams, isWon, modeOf } from "../../record";
import { Button, Figures, LinkButton, send, Word } from "../../ui";
import type { Dealt } from "./deals";
import { type Drill, drillLink, newWordLink, retryLink } from "./links";

export function Ending({ dealt }: { dealt: Dealt }) {
  const { id, game, date, turns, secret, given, drill } = dealt;
  // A score is for a whole game, and a drill's first turns are not the player's.
  const isScored = secret && !given && turns.length > 0;
  const request = isScored ? { game: specOf(game, date), turns, secret } : null;
  const score = useCall("practice.score", request).value;
  return (
    <section class="card stack" aria-label="Result">
      <h2 aria-live="polite">
        {isWon(dealt) ? (
          `Solved in ${turns.length}`
        ) : (
          <>
            The word was <Word>{secret ?? "not found"}</Word>
          </>
        )}
      </h2>
      <div class="cluster">
        <Button kind="primary" onClick={() => dealAnother(dealt)}>
          {drill ? "Next position" : secret ? "Deal another" : "Play again"}
        </Button>
        {isScored && <LinkButton href={href("review", { id })}>Full review</LinkButton>}
        {canSend(dealt) && (
          <Button icon="share" onClick={() => challenge(dealt)}>
            Send to a friend
          </Button>
        )}
        {!secret && (
          <LinkButton href={href("absurdle", { ...gameToParams(game), limit: undefined })}>
            See the shortest win
          </LinkButton>
        )}
      </div>
      {score && (
        <>
          <Figures
            items={[
              ["Skill", `${score.skill} of 99`],
              ["Luck", `${score.luck_score} of 99`],
            ]}
          />
          <p>{score.summary}</p>
        </>
      )}
    </section>
  );
}

/** Another game of the same kind. */
export function dealAnother({ id, game, drill, opener }: Dealt): void {
  const link = drill ? drillLink(drill as Drill, opener, game) : newWordLink(game);
  navigate(link, { replace: !id });
}

/** A friend's device lacks the player's own lists. */
export const canSend = ({ secret, game }: Dealt) => !!secret && !gameInfo(game.name).own;

/** The link holds the word itself, and not a seed, so no past answers can change it. */
export function challenge({ game, date, turns, given, secret }: Dealt): void {
  const link = absolute(retryLink({ game, date, turns, answer: secret }, given));
  const mode = game.hard ? ` in ${modeOf(game)} mode` : "";
  send(`Can you find my word${mode}? ${link}`, "Link copied. It does not show the word.");
}
