/** How strategies, or a checked tree, did: the means, the distribution and the hardest words. */

import { useState } from "preact/hooks";
import { gameToParams, href, useCall, Waiting } from "../../../app";
import type { Standing } from "../../../generated/routes";
import { Board, count, LinkButton, percent, plural, Sheet, turnText, upper } from "../../../ui";
import { ChartCard } from "../charts/Chart";
import { useMasking } from "../masking";
import { Table, useFirst } from "../parts";
import type { ToolProps } from "../place";
import { strategyTitle } from "./names";
import { chartOf, rowsOf, type Setup } from "./results";

type Line = readonly string[];

const NO_SETUP: Setup = { opening: "", answers: "", targets: "" };

interface Props extends ToolProps {
  standings: readonly Standing[];
  setup?: Setup;
}

export function Standings({ place, standings, setup = NO_SETUP }: Props) {
  const [line, setLine] = useState<Line>();
  return (
    <>
      <Means place={place} standings={standings} />
      <ChartCard
        chart={chartOf(standings, place.gameTitle, setup)}
        rows={rowsOf(standings, place.gameTitle, setup)}
      />
      <section class="card stack">
        <h2>The hardest words</h2>
        <p class="muted small">Each has its number of guesses. Tap one to see its game.</p>
        {standings.map((one) => (
          <Hardest key={one.name} place={place} standing={one} onOpen={setLine} />
        ))}
      </section>
      {line && <Replay place={place} line={line} onClose={() => setLine(undefined)} />}
    </>
  );
}

function Means({ place, standings }: Props) {
  const { mask } = useMasking(place);
  const weighted = standings.some((one) => one.weighted_mean !== null);
  return (
    <section class="card stack">
      <h2>{plural(standings[0]?.games ?? 0, "game")} played</h2>
      <Table label="Means and losses">
        <thead>
          <tr>
            {["Strategy", "Mean", "Total", "Lost"].map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map((one) => (
            <tr key={one.name}>
              <th scope="row" class="lab-strategy">
                <strong>{strategyTitle(one.name)}</strong>
                <small>opens with {upper(mask(one.opener))}</small>
                <small>largest group {count(one.largest_cell ?? 0)}</small>
              </th>
              <td>
                {one.mean.toFixed(4)}
                {weighted && <small>{one.weighted_mean?.toFixed(4)}</small>}
              </td>
              <td>{count(one.total)}</td>
              <td>
                {count(one.lost.length)}
                {weighted && <small>{percent(one.loss_chance ?? 0)}</small>}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {weighted && (
        <p class="muted small">
          The upper figures count every word once. The lower ones are what a player would see, with
          likely answers counting more.
        </p>
      )}
    </section>
  );
}

function Hardest(props: ToolProps & { standing: Standing; onOpen: (line: Line) => void }) {
  const { place, standing, onOpen } = props;
  const limit = place.game.maxGuesses;
  const { mask } = useMasking(place);
  const [lines, more] = useFirst(standing.hardest, 6);
  return (
    <>
      <h3>{strategyTitle(standing.name)}</h3>
      <ul class="cluster plain-list">
        {lines.map((line) => (
          <li key={line.at(-1)}>
            <button
              type="button"
              class={line.length > limit ? "button danger" : "button"}
              onClick={() => onOpen(line)}
            >
              {upper(mask(line.at(-1) ?? ""))}{" "}
              <span class="lab-taken">
                {line.length}
                {line.length > limit && ", lost"}
              </span>
            </button>
          </li>
        ))}
        {more && <li>{more}</li>}
      </ul>
    </>
  );
}

function Replay({ place, line, onClose }: ToolProps & { line: Line; onClose: () => void }) {
  const request = { game: place.spec, guesses: line, answers: place.lists.answers };
  const call = useCall("lab.replay", request);
  const turns = call.value ?? [];
  const [answer = "", limit] = [line.at(-1), place.game.maxGuesses];
  const isLost = line.length > limit;
  // The real game would have ended at the limit, so that is where the links end it.
  const inTime = turns.slice(0, limit).map(turnText).join();
  const played = { ...gameToParams(place.game), turns: inTime };
  const reviewed = isLost ? { ...played, turns: `${inTime};${answer}` } : played;
  return (
    <Sheet
      title={isLost ? `${upper(answer)}: lost` : `${upper(answer)} in ${line.length}`}
      onClose={onClose}
    >
      {isLost && (
        <p>
          It takes {line.length} guesses, and the game allows {limit}.
        </p>
      )}
      <Waiting call={call} />
      <div class="lab-replay">
        <Board
          rows={turns}
          after={(row) => row < turns.length - 1 && `${count(Number(turns[row]?.remaining))} left`}
        />
      </div>
      {call.value && (
        <div class="cluster">
          <LinkButton href={href("solve", played)}>Open on the board</LinkButton>
          <LinkButton href={href("review", reviewed)}>Review it</LinkButton>
        </div>
      )}
    </Sheet>
  );
}
