/** Fixed openings: score one, find a word's best partner, or search every pair. */

import type { Opening } from "../../../generated/routes";
import { Badge, Button, count, Figures, Notice, plural, Tiles, upper, Word } from "../../../ui";
import { ChartCard, Downloads } from "../charts/Chart";
import type { Chart } from "../charts/data";
import { type Job, JobStatus, useJob } from "../job";
import { useMasking } from "../masking";
import { Ask, Table, Unlisted, useFirst } from "../parts";
import { splitWords, type ToolProps } from "../place";

export function Pairs({ place }: ToolProps) {
  const words = place.list("words");
  const searching = place.get("search") === "1";
  const typed = { game: place.spec, words: words.join(" ") };
  const scored = useJob("lab.opening", words.length > 1 ? typed : null);
  const search = useJob("lab.best_pair", searching ? place.spec : null);
  const job = searching ? search : scored;
  const asked = searching || words.length > 0;

  return (
    <div class="lab-columns aside">
      <section class="card stack">
        <Ask
          label="A fixed opening"
          action="Score"
          value={words.join(" ")}
          placeholder="One word or more"
          onSubmit={(text) => place.go({ words: splitWords(text).join(), search: undefined })}
        />
        <p class="muted small">
          Words that you play whatever their clues. Type two or more to score them, or one to find
          its best partner.
        </p>
        <Unlisted place={place} words={typed.words} />
        <Button disabled={searching} onClick={() => place.go({ words: undefined, search: "1" })}>
          Search every pair
        </Button>
        {place.game.hard && <Notice>A fixed opening is played as in normal mode.</Notice>}
      </section>
      <div class="stack">
        {!asked && <Introduction place={place} />}
        {!searching && words.length === 1 && <Partners place={place} word={typed.words} />}
        {(searching || words.length > 1) && <Score place={place} job={job} searched={searching} />}
      </div>
    </div>
  );
}

function Introduction({ place }: ToolProps) {
  const example = { game: "scrabble", hard: undefined, strict: undefined, words: "ikons,ratel" };
  return (
    <section class="card stack">
      <h2>Which two words leave the fewest?</h2>
      <p>
        A pair is judged by its worst case: the most words that can still fit after both clues.
        Alexander Pruss's choice is <a href={place.link(example)}>IKONS and RATEL</a>.
      </p>
      <p class="muted small">
        Searching every pair proves which is best. On the built-in lists it can take minutes; it
        shows the best so far, and you can stop at any time.
      </p>
    </section>
  );
}

function Score({ place, job, searched }: ToolProps & { job: Job<Opening>; searched: boolean }) {
  const { mask } = useMasking(place);
  const opening = job.value && {
    ...job.value,
    pair: job.value.pair.map(mask),
    worst_words: job.value.worst_words.map(mask),
  };
  return (
    <>
      <section class="card stack">
        {opening && (
          <>
            <div class="cluster spread">
              <h2>{opening.pair.map(upper).join(" + ")}</h2>
              {searched && (
                <Badge good={opening.proven}>
                  {opening.proven ? "Proven best" : "Best so far"}
                </Badge>
              )}
            </div>
            <p>
              They leave at most <strong>{plural(opening.largest_cell, "word")}</strong>.
              {opening.proven && " No fixed pair leaves fewer."}
            </p>
          </>
        )}
        <JobStatus job={job} />
        {opening && <Details opening={opening} />}
      </section>
      {opening && <Sizes place={place} opening={opening} />}
    </>
  );
}

function Details({ opening }: { opening: Opening }) {
  const [words, more] = useFirst(opening.worst_words, 20);
  return (
    <>
      <Figures
        items={[
          ["Groups", count(opening.cells)],
          ["Bits", opening.entropy.toFixed(3)],
        ]}
      />
      <h3>The worst case</h3>
      <div class="lab-rows">
        {opening.pair.map((guess, turn) => (
          <Tiles key={turn} guess={guess} clue={opening.worst_clues[turn]} size="medium" />
        ))}
      </div>
      <p class="small">{words.map(upper).join(", ")}</p>
      {more}
    </>
  );
}

const BANDS = [1, 2, 3, 6, 11, 21, 51, 101, 201, 501];

function Sizes({ place, opening }: ToolProps & { opening: Opening }) {
  const sizes = Object.entries(opening.sizes).map(([size, cells]) => [+size, cells] as const);
  const bands = BANDS.filter((low) => low <= opening.largest_cell).map((low, band) => {
    const high = Math.min((BANDS[band + 1] ?? Number.POSITIVE_INFINITY) - 1, opening.largest_cell);
    const within = sizes.filter(([size]) => low <= size && size <= high);
    const answers = within.reduce((sum, [size, cells]) => sum + size * cells, 0);
    return [low, high, answers] as const;
  });
  const bars = bands.map(([low, high, answers]) => ({
    label: low === high ? count(low) : `${low}–${count(high)}`,
    values: [answers],
  }));
  const columns = ["words_left_from", "words_left_to", "answers"];
  const note = `${opening.pair.map(upper).join(" + ")}. ${place.gameTitle}`;
  return (
    <ChartCard
      chart={{ title: "Answers, by the words left", note, series: ["answers"], bars }}
      rows={{ file: opening.pair.join("-"), columns, rows: bands }}
    />
  );
}

function Partners({ place, word }: ToolProps & { word: string }) {
  const job = useJob("lab.partners", { game: place.spec, words: word });
  const { mask } = useMasking(place);
  const partners = job.value ?? [];
  const title = `Best partners for ${upper(word)}`;
  const rows = () => ({
    file: `${word}-partners`,
    columns: ["word", "largest_cell"],
    rows: partners.map((partner) => [partner.word, partner.largest_cell]),
  });
  const chart = (): Chart => ({
    title,
    note: `The most words left. ${place.gameTitle}`,
    series: ["words"],
    bars: partners.map((one) => ({ label: upper(mask(one.word)), values: [one.largest_cell] })),
  });
  return (
    <section class="card stack">
      <h2>{title}</h2>
      <JobStatus job={job} />
      {job.value && (
        <>
          <Table label="Partners">
            <thead>
              <tr>
                <th scope="col">Partner</th>
                <th scope="col">Most words left</th>
              </tr>
            </thead>
            <tbody>
              {partners.map((partner) => (
                <tr key={partner.word}>
                  <th scope="row">
                    <a href={place.link({ words: `${word},${partner.word}` })}>
                      <Word>{mask(partner.word)}</Word>
                    </a>
                  </th>
                  <td>{count(partner.largest_cell)}</td>
                </tr>
              ))}
            </tbody>
          </Table>
          <Downloads rows={rows} chart={chart} />
        </>
      )}
    </section>
  );
}
