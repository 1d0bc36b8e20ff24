/** Results as plain rows, and the files that they download as. */

export type Value = string | number | null;

export interface Rows {
  /** The start of a downloaded file's name. */
  file: string;
  columns: readonly string[];
  rows: readonly (readonly Value[])[];
}

export interface ChartBar {
  /** A word or a number. With a clue, it is drawn as tiles. */
  label: string;
  clue?: string;
  /** One for each series. */
  values: readonly number[];
  /** What the saved picture says after the figure. */
  remark?: string;
}

export interface Chart {
  title: string;
  /** The game, and whatever else a reader of the saved picture needs. It may have lines. */
  note: string;
  series: readonly string[];
  bars: readonly ChartBar[];
}

/** A value as a chart writes it. */
export function figure(value: number): string {
  const digits = Number.isInteger(value) ? 0 : 3;
  return value.toLocaleString("en", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

export function longestBar({ bars }: Chart): number {
  return bars.reduce((longest, bar) => Math.max(longest, ...bar.values), 0) || 1;
}

/** With a byte-order mark, without which Excel misreads other alphabets. */
export function toCsv({ columns, rows }: Rows): string {
  return `\ufeff${[columns, ...rows].map((row) => `${row.map(csvField).join(",")}\r\n`).join("")}`;
}

function csvField(value: Value): string {
  if (typeof value !== "string") return String(value ?? "");
  // A spreadsheet would run a name that starts like a formula.
  const text = /^\s*[=+\-@]/.test(value) ? `'${value}` : value;
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function toJson({ columns, rows }: Rows): string {
  const record = (row: readonly Value[]) =>
    JSON.stringify(Object.fromEntries(columns.map((name, place) => [name, row[place]])));
  return `[\n${rows.map(record).join(",\n")}\n]\n`;
}
