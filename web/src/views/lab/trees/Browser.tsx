/** One fork of the tree, with the way that led to it. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Branch, Fork, LabPlay } from "../../../generated/routes";
import { count, Icon, parseTurn, plural, Tiles, upper, Word } from "../../../ui";
import { branchChart, branchRows } from "../charts/branches";
import { Downloads } from "../charts/Chart";
import { JobStatus, useJob } from "../job";
import { type Masking, useMasking } from "../masking";
import { expectedGuesses } from "../openers/columns";
import { BackLink, Table, useFirst } from "../parts";
import type { ToolProps } from "../place";

export function Browser({ place, play }: ToolProps & { play: LabPlay }) {
  const turns = place.list("turns");
  const job = useJob("lab.fork", { ...play, turns });
  const fork = job.value;
  const { mask } = useMasking(place);
  const back = (depth: number) => place.link({ turns: turns.slice(0, depth).join() });
  // The link that led here has gone, and may have been far down the page.
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (turns.length && !place.get("claim")) card.current?.focus();
  }, []);

  return (
    <section class="card stack lab-fork" aria-label="The tree" tabIndex={-1} ref={card}>
      {turns.length > 0 && (
        <nav class="lab-rows" aria-label="The way here">
          <BackLink href={back(turns.length - 1)}>Up one guess</BackLink>
          {turns.map((turn, depth) => (
            <a key={turn} href={back(depth)}>
              <Tiles {...parseTurn(turn)} size="medium" />
            </a>
          ))}
        </nav>
      )}
      {fork && (
        <h2>
          {plural(fork.remaining, "word")} left: play {upper(mask(fork.guess))}
        </h2>
      )}
      {fork && (
        <Ranking place={place} play={{ ...play, turns }} open={Boolean(place.get("claim"))} />
      )}
      <JobStatus job={job} />
      {fork && <Branches place={place} fork={fork} />}
    </section>
  );
}

function Branches({ place, fork }: ToolProps & { fork: Fork }) {
  const branches = [...fork.branches].sort((a, b) => b.chance - a.chance);
  const [shown, more] = useFirst(branches, 12);
  const { mask } = useMasking(place);
  const turns = (branch: Branch) => [...place.list("turns"), `${fork.guess}:${branch.clue}`].join();
  if (!branches.length) return <p>That wins the game.</p>;
  return (
    <>
      <p class="muted small">
        {fork.can_win ? "It may win. If not, each" : "Each"} clue leads to a next guess, likeliest
        first.
      </p>
      <ul class="plain-list" aria-label="Branches">
        {shown.map((branch) => (
          <li key={branch.clue}>
            <a class="lab-link lab-branch" href={place.link({ turns: turns(branch) })}>
              <Tiles guess={mask(fork.guess)} clue={branch.clue} />
              <span>
                <Word>{branch.guess ? mask(branch.guess) : "…"}</Word>
                <span class="muted small">
                  {plural(branch.size, "word")}
                  <span class="wide-only">: {examples(branch, mask)}</span>
                </span>
              </span>
              <Icon name="next" />
            </a>
          </li>
        ))}
      </ul>
      {more}
      <Downloads
        rows={() => branchRows(fork.guess, branches)}
        chart={() => branchChart(fork.guess, branches, place.gameTitle)}
      />
    </>
  );
}

function examples({ examples, size }: Branch, mask: Masking["mask"]): string {
  return examples.map(mask).join(", ") + (size > examples.length ? ", …" : "");
}

function Ranking(props: ToolProps & { play: LabPlay; open: boolean }) {
  const { mask } = useMasking(props.place);
  const [open, setOpen] = useState(props.open);
  const job = useJob("lab.ranking", open ? props.play : null);
  const searched = job.value?.some((guess) => guess.expected_guesses);
  const titles = ["Guess", ...(searched ? ["Guesses"] : []), "Bits", "Largest", "Groups"];
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>How it ranks the guesses here</summary>
      <JobStatus job={job} />
      {job.value && (
        <Table label="Ranked guesses">
          <thead>
            <tr>
              {titles.map((title) => (
                <th key={title} scope="col">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {job.value.map((guess) => (
              <tr key={guess.word}>
                <th scope="row">
                  <Word>{mask(guess.word)}</Word>
                </th>
                {searched && <td>{expectedGuesses(guess)}</td>}
                <td>{guess.entropy.toFixed(3)}</td>
                <td>{count(guess.largest_cell)}</td>
                <td>{count(guess.cells)}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
    </details>
  );
}
