/** Help: the board, the colours, the hints and the strategies. */

import { href, type ViewProps } from "../../app";
import { Section, Tiles, Word } from "../../ui";
import { REPEATS } from "./examples";
import { Strategies } from "./Strategies";
import "./help.css";

export default function Help({ params }: ViewProps) {
  const show = params.get("show");
  return (
    <div class="page">
      <h1>Help</h1>
      <Section title="Copy your board">
        <TheBoard />
      </Section>
      <Section title="Repeated letters" wanted={show === "repeats"}>
        <Repeats />
      </Section>
      <Section title="Hints without spoilers">
        <p>
          Each kind of hint has its button under the board: a letter, the ending, a double letter, a
          trap, how many words are left, the words, and the best guess. To try a word of your own,
          type it and tap “Is it good?” before you play it.
        </p>
      </Section>
      <Section title="Other games, and practice">
        <p>
          The game’s name above the board opens the picker, with Quordle, Absurdle and the rest.
          Choose “Practise” there, and Serai hides the word and coaches you.
        </p>
      </Section>
      <Section title="Likely and unlikely words">
        <p>
          Any allowed word could be the NYT’s answer, but it favours common ones, avoids plurals and
          seldom repeats itself. The likely words hold 99% of the chance between them. Finish the
          day’s puzzle here and its answer joins the <a href={href("history")}>past answers</a>.
        </p>
      </Section>
      <Section title="The strategies" wanted={show === "strategies"}>
        <Strategies />
      </Section>
      <Section title="About">
        <p>
          Serai is free software under the MIT licence. It runs on your device and sends nothing
          anywhere. It is not affiliated with The New York Times, whose trademark Wordle is.
        </p>
        <p>
          <a href="licences.html">Licences and credits</a>
        </p>
      </Section>
    </div>
  );
}

function TheBoard() {
  return (
    <>
      <p>
        Type your guesses, then tap each tile until it has the game’s colour. Enter is only needed
        for a row that stays grey. Tiles that earlier rows settle start in their colour.
      </p>
      <ul class="legend plain-list">
        <li>
          <Tiles guess="a" clue="B" size="medium" /> Grey and square: not in the word.
        </li>
        <li>
          <Tiles guess="a" clue="Y" size="medium" /> Yellow and round: in another place.
        </li>
        <li>
          <Tiles guess="a" clue="G" size="medium" /> Green and arched: in this place.
        </li>
      </ul>
      <p>
        You can also paste a screenshot, or lines such as <kbd>crane bybbg</kbd>. On a keyboard, the
        digits colour the last row’s tiles, and the arrow keys move among them all.
      </p>
    </>
  );
}

function Repeats() {
  return (
    <>
      <p>
        Each letter of the answer colours only one tile. Greens go first, then yellows from the
        left. So a grey tile can mean “no more of these”.
      </p>
      <ul class="legend plain-list">
        {REPEATS.map(([guess, clue, answer, why]) => (
          <li key={guess}>
            <Tiles guess={guess} clue={clue} />
            <span class="small">
              <Word>{answer}</Word> {why}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}
