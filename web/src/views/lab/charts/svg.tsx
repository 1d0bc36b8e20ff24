/** A chart as a picture that stands alone: light colours, and nothing from the page's styles. */

import { render } from "preact";
import { letters, upper } from "../../../ui";
import { type Chart, type ChartBar, figure, longestBar } from "./data";

const WIDTH = 720;
const MARGIN = 24;
const TILE = 20;
const BAR = 16;
const GAP = 8;
const LEGEND_LINE = 20;
const VALUE_ROOM = 70;
const REMARK_ROOM = 130;

const INK = "#22233a";
const SERIES = ["#323e94", "#c2571a", "#1f7f7a", "#9c3d8f", "#8a7412", "#5d5b6b"];
/** Each colour's fill, its letter's colour, and its corners. */
const TILES: Record<string, readonly [string, string, number]> = {
  B: ["#6d6b75", "#fff", 2],
  Y: ["#edbb3b", "#2b2205", TILE / 2],
  G: ["#2f7d4f", "#fff", 6],
};

export function toSvg(chart: Chart): string {
  const holder = document.createElement("div");
  render(<Picture chart={chart} />, holder);
  return new XMLSerializer().serializeToString(holder.children[0] ?? holder);
}

function Picture({ chart }: { chart: Chart }) {
  const { title, note, series, bars } = chart;
  const legend = series.length > 1 ? series : [];
  const notes = note.split("\n");
  const below = 56 + notes.length * LEGEND_LINE;
  const top = below + legend.length * LEGEND_LINE + (legend.length && GAP);
  const step = Math.max(TILE, series.length * BAR) + GAP;
  const height = top + bars.length * step + MARGIN;
  const left = Math.max(...bars.map(labelWidth), 0) + GAP;
  const right = VALUE_ROOM + (bars.some((bar) => bar.remark) ? REMARK_ROOM : 0);
  const scale = (WIDTH - 2 * MARGIN - left - right) / longestBar(chart);
  return (
    <svg
      viewBox={`0 0 ${WIDTH} ${height}`}
      width={WIDTH}
      height={height}
      fill={INK}
      font-family="system-ui, sans-serif"
      font-size="13"
    >
      <title>{title}</title>
      <rect width={WIDTH} height={height} fill="#fff" />
      <text x={MARGIN} y="36" font-size="18" font-weight="700">
        {title}
      </text>
      {notes.map((line, index) => (
        <text key={index} x={MARGIN} y={57 + index * LEGEND_LINE}>
          {line}
        </text>
      ))}
      {legend.map((name, index) => (
        <g key={name} transform={`translate(${MARGIN} ${below - 4 + index * LEGEND_LINE})`}>
          <rect width="14" height="14" rx="3" fill={SERIES[index]} />
          <text x="20" y="12">
            {name}
          </text>
        </g>
      ))}
      {bars.map((bar, row) => (
        <g key={row} transform={`translate(${MARGIN} ${top + row * step})`}>
          <Label bar={bar} />
          {bar.values.map((value, index) => (
            <g key={index} transform={`translate(${left} ${3 + index * BAR})`}>
              <rect width={value * scale} height={BAR - 2} rx="2" fill={SERIES[index]} />
              <text x={value * scale + 6} y="12">
                {figure(value) + (bar.remark ? `, ${bar.remark}` : "")}
              </text>
            </g>
          ))}
        </g>
      ))}
    </svg>
  );
}

function labelWidth({ label, clue }: ChartBar): number {
  return letters(label).length * (clue ? TILE + 2 : 11);
}

function Label({ bar: { label, clue } }: { bar: ChartBar }) {
  if (!clue) return <text y="15">{label}</text>;
  return (
    <g font-weight="700" text-anchor="middle">
      {letters(upper(label)).map((letter, place) => {
        const [fill, ink, corner] = TILES[clue.charAt(place)] ?? [];
        return (
          <g key={place} transform={`translate(${place * (TILE + 2)} 0)`}>
            <rect width={TILE} height={TILE} rx={corner} fill={fill} />
            <text x={TILE / 2} y="15" fill={ink}>
              {letter}
            </text>
          </g>
        );
      })}
    </g>
  );
}
