import { useMemo, useState } from "preact/hooks";
import type { OpenerTable as Openers } from "../../../generated/routes";
import { count, Field, plural, upper, Word } from "../../../ui";
import { Downloads } from "../charts/Chart";
import type { Chart, Rows } from "../charts/data";
import { JobStatus, useJob } from "../job";
import { useMasking } from "../masking";
import { Table, useFirst, WordInput } from "../parts";
import type { ToolProps } from "../place";
import { type Column, columnsOf, matcher, rank, riskyOpeners } from "./columns";

const CHARTED = 25;

export function OpenerTable({ place }: ToolProps) {
  const job = useJob("lab.openers", place.spec);
  return (
    <section class="card stack">
      <h2>Every opener</h2>
      <JobStatus job={job} />
      {job.value && <Ranked place={place} table={job.value} />}
    </section>
  );
}

function Ranked({ place, table }: ToolProps & { table: Openers }) {
  const [search, setSearch] = useState("");
  const { mask } = useMasking(place);
  const columns = useMemo(() => columnsOf(table), [table]);
  const sort = place.get("sort");
  const column = columns.find(({ key }) => key === sort) ?? (columns[0] as Column);
  const reversed = place.get("reverse") === "1";
  const { order, places } = useMemo(() => rank(table, column), [column]);
  const word = (row: number) => table.words[row] ?? "";
  const found = useMemo(() => {
    const fits = matcher(search, place.game.name);
    const rows = order.filter((row) => fits(word(row)));
    if (sort === "word") return rows.sort((a, b) => (reversed ? b - a : a - b));
    if (!reversed) return rows;
    return [...rows.filter((row) => places[row]).reverse(), ...rows.filter((row) => !places[row])];
  }, [order, search, sort, reversed]);
  const [shown, more] = useFirst(found, 15);

  function heading(key: string, title: string, sign: number) {
    const active = key === (sort === "word" ? sort : column.key);
    const direction = sign > 0 !== reversed ? "ascending" : "descending";
    const change = { sort: key, reverse: active && !reversed ? "1" : undefined };
    return (
      <th key={key} scope="col" aria-sort={active ? direction : undefined}>
        <button type="button" onClick={() => place.go(change, { replace: true })}>
          {title}
        </button>
      </th>
    );
  }

  function rows(): Rows {
    const chances = new Map(table.searched.map((one) => [one.word, one.win_chance]));
    return {
      file: "openers",
      columns: ["word", "place", ...columns.map(({ key }) => key), "win_chance"],
      rows: found.map((row) => [
        word(row),
        places[row] || null,
        ...columns.map(({ value }) => value(row) ?? null),
        chances.get(word(row)) ?? null,
      ]),
    };
  }
  const chart = (): Chart => ({
    title: `Openers: ${column.title.toLowerCase()}`,
    note: place.gameTitle,
    series: [column.title],
    bars: found
      .filter((row) => places[row])
      .slice(0, CHARTED)
      .map((row) => ({ label: upper(mask(word(row))), values: [column.value(row) ?? 0] })),
  });

  return (
    <>
      <Field label="Search">
        <WordInput value={search} placeholder="Letters, or a pattern: s?a?e" onInput={setSearch} />
      </Field>
      <Table label="Openers">
        <thead>
          <tr>
            {heading("word", "Word", 1)}
            {columns.map(({ key, title, sign }) => heading(key, title, sign))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <tr key={row}>
              <th scope="row">
                <a class="lab-opener" href={place.link({ word: word(row) })}>
                  <Word>{mask(word(row))}</Word>
                  <span class="lab-rank">{places[row] ? `#${count(places[row])}` : ""}</span>
                </a>
              </th>
              {columns.map(({ key, text }) => (
                <td key={key}>{text(row)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      {more}
      <p class="muted small">
        <span role="status">
          {search.trim() && `${count(found.length)} of `}
          {plural(table.words.length, "word")}.
        </span>{" "}
        {table.searched.length
          ? `Guesses are known for ${count(table.searched.length)}; tap any other to search it.`
          : "Tap one to search for its average number of guesses."}
        {table.proven_top > 1 && ` By guesses, the first ${count(table.proven_top)} are proven.`}
        {table.proven_top === 1 && " By guesses, the first is proven."}
        {table.searched.some((opener) => !opener.exact) && " ~ marks an estimate."}
        {riskyOpeners(table.searched).size > 0 &&
          " † marks a word that ranks below slower ones because it loses more games."}
      </p>
      {found.length > 0 && <Downloads rows={rows} chart={chart} />}
    </>
  );
}
