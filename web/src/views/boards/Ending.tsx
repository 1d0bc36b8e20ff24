import { useState } from "preact/hooks";
import { absolute, navigate, useCall, Waiting } from "../../app";
import { isWon } from "../../record";
import { settings } from "../../store/settings";
import { Button, copy, plural, upper } from "../../ui";
import { dealLink, newGameLink, open, requestOf } from "./state";
import { answerOn, unsolved, upTo } from "./turns";

export function Ending() {
  const now = open.value;
  const { turns, count, secret, deal, game } = now;
  const [asked, setAsked] = useState(false);
  const missed = unsolved(turns, count);
  const answers = secret ?? upTo(count).flatMap((board) => answerOn(turns, board) ?? []);
  const known = answers.length === count;
  const request = { game: requestOf(now).game, answers, familiar: settings.value.familiar };
  const solver = useCall("boards.solver_line", known && asked ? request : null);

  return (
    <section class="card stack ending" aria-labelledby="boards-ending">
      <h2 id="boards-ending">{isWon(now) ? `Solved in ${turns.length}` : "Out of guesses"}</h2>
      {missed.length > 0 && (
        <p>
          {count - missed.length} of {count} boards solved.
          {secret && missed.map((b) => ` Board ${b + 1} was ${upper(secret[b] ?? "")}.`)}
        </p>
      )}
      {solver.value && (
        <p>
          The solver takes {plural(solver.value.length, "guess", "guesses")}:{" "}
          {solver.value.map(upper).join(", ")}.
        </p>
      )}
      <Waiting call={solver} label="Playing" />
      <div class="cluster">
        <Button
          kind="primary"
          onClick={() => navigate(deal === undefined ? newGameLink(game) : dealLink(game))}
        >
          {deal === undefined ? "New game" : "Deal again"}
        </Button>
        {known && !asked && <Button onClick={() => setAsked(true)}>The solver’s game</Button>}
        {deal !== undefined && <ShareDeal seed={deal} />}
      </div>
      <p class="muted small">
        Serai has no review of several boards, and they don’t count in your record.
      </p>
    </section>
  );
}

export function ShareDeal({ seed }: { seed: number }) {
  const link = absolute(dealLink(open.value.game, seed));
  return (
    <Button icon="share" onClick={() => copy(link, "Link copied. It deals the same words.")}>
      Challenge a friend
    </Button>
  );
}
