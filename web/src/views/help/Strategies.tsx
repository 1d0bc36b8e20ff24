import { href } from "../../app";
import { Icon, parseTurn, Tiles } from "../../ui";
import { ENTROPY, type Example, MINIMAX, OPTIMAL } from "./examples";

export function Strategies() {
  return (
    <>
      <p>
        A guess sorts the words that are left into groups, one for each clue that it could get. The
        strategies differ in which groups they like. Choose one under “Other guesses and figures”,
        or tap an example to play it.
      </p>
      <h3>Optimal</h3>
      <p>
        It searches to the end of the game, for the fewest guesses with little risk of a loss. It
        answers at once and improves for a few seconds. “Proven best” means that no allowed guess
        does better. “Best found” means that a longer search might find a better one. To play safe
        against even very unlikely answers, turn on “Guard my streak” in Settings.
      </p>
      <Examples examples={OPTIMAL} />
      <h3>Minimax</h3>
      <p>
        It plays the guess whose largest group is smallest. This is Alexander Pruss’s rule, from his
        post “Greedy strategies for Wordle”. Its opener gave this app its name.
      </p>
      <Examples examples={MINIMAX} />
      <h3>Entropy</h3>
      <p>
        Of the words that could be the answer, it plays the one whose clue is hardest to predict,
        and so tells the most. The rule is from the post “How Data Scientists cheat in Wordle?”.
      </p>
      <Examples examples={ENTROPY} />
      <p>
        The <a href={href("lab")}>Lab</a> sets them side by side.
      </p>
    </>
  );
}

function Examples({ examples }: { examples: readonly Example[] }) {
  return (
    <ul class="examples plain-list">
      {examples.map(({ game, strategy, hard, turns, text }) => (
        <li key={text}>
          <a href={href("solve", { game, hard: hard ? "1" : "", strategy, turns: turns.join() })}>
            <Tiles {...parseTurn(turns.at(-1) ?? "serai")} />
            <span>{text}</span>
            <Icon name="next" />
          </a>
        </li>
      ))}
    </ul>
  );
}
