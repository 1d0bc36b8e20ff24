/** "How good is my opener?" */

import type { ComponentChildren } from "preact";
import type { OpenerReport } from "../../../generated/routes";
import { count, LinkButton, percent, Tiles, Word } from "../../../ui";
import { branchChart, branchRows } from "../charts/branches";
import { ChartCard } from "../charts/Chart";
import { JobStatus, useJob } from "../job";
import { useMasking } from "../masking";
import { BackLink, Table, Unlisted } from "../parts";
import type { ToolProps } from "../place";
import { expectedGuesses } from "./columns";

export function Report({ place, word, ask }: ToolProps & { word: string; ask: ComponentChildren }) {
  const job = useJob("lab.opener", { game: place.spec, words: word });
  const report = job.value;
  const opener = report?.opener.word ?? "";
  return (
    <>
      <BackLink href={place.link({ word: undefined })}>Every opener</BackLink>
      <div class="lab-columns">
        <section class="card stack">
          {ask}
          {report && (
            <>
              <h2 class="lab-hero">
                <Tiles guess={opener} size="medium" />
              </h2>
              <Unlisted place={place} words={word} />
              <Verdict place={place} report={report} />
              <Ranks report={report} />
            </>
          )}
          <JobStatus job={job} />
          {report && (
            <div class="cluster">
              <LinkButton href={place.link({ word: opener, sheet: "1" })}>
                Second guesses
              </LinkButton>
              <LinkButton href={place.open("pairs", { words: opener })}>Best partner</LinkButton>
            </div>
          )}
        </section>
        {report && (
          <ChartCard
            key={opener}
            chart={branchChart(opener, report.cells, place.gameTitle)}
            rows={branchRows(opener, report.cells)}
          />
        )}
      </div>
    </>
  );
}

function Verdict({ place, report }: ToolProps & { report: OpenerReport }) {
  const { opener, best, cost, ranks } = report;
  const { mask } = useMasking(place);
  if (!best || cost === null) return null;
  if (best.word === opener.word)
    return <p>It is {ranks?.proven ? "proven the best opener" : "the best opener known"} here.</p>;
  const about = opener.exact && best.exact ? "" : "about ";
  const amount = Math.abs(cost) < 0.0001 ? "under 0.0001" : about + Math.abs(cost).toFixed(4);
  const [wins, bestWins] = [opener, best].map((one) => percent(one.win_chance ?? 0));
  return (
    <p>
      {cost ? (
        <>
          It {cost < 0 ? "saves" : "costs"} <strong>{amount} guesses a game</strong> against
        </>
      ) : (
        "It takes as many guesses as"
      )}{" "}
      <Word>{mask(best.word)}</Word>, the best opener known.
      {cost > 0.0001 && cost < 0.5 && ` That is one guess in ${count(Math.round(1 / cost))} games.`}
      {wins !== bestWins && ` It wins ${wins} of games, against ${bestWins}.`}
    </p>
  );
}

function Ranks({ report: { opener, ranks } }: { report: OpenerReport }) {
  const place = (rank?: number | null, among = ranks?.among ?? 0) =>
    rank ? `${count(rank)} of ${count(among)}` : "";
  const searched = ranks?.proven
    ? place(ranks.expected_guesses)
    : ranks?.expected_guesses && `${place(ranks.expected_guesses, ranks.searched)} searched`;
  const rows = [
    ["Guesses", expectedGuesses(opener, 4), searched || ""],
    ["Bits", opener.entropy.toFixed(3), place(ranks?.entropy)],
    ["Largest group", count(opener.largest_cell), place(ranks?.largest_cell)],
    ["Groups", count(opener.cells), place(ranks?.cells)],
  ];
  return (
    <Table label="Ranks">
      <thead>
        <tr>
          <th scope="col">Measure</th>
          <th scope="col">Value</th>
          <th scope="col">Rank</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, value, rank]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{value}</td>
            <td>{rank}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
