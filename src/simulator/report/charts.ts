// Positions are percentages and no chart has a viewBox, so text keeps its size at any width.
import { PLAYER_KINDS } from "../../engine/index.ts";
import { levelsFor, multiples, pointsOf, stepFor } from "../../admin/economy/rules/scale.ts";
import type { Goal } from "../outcome.ts";
import { percent } from "../wording.ts";
import { html, type Markup } from "./html.ts";

const at = (fraction: number): string => percent(fraction || 0, 1);

const dayTicks = (days: number): number[] =>
  multiples(Math.max(1, Math.floor(stepFor(days * 0.75))), days);

export interface Line {
  name: string;
  /** A class that sets the colour. */
  tone: string;
  /** The opening value, and then one for each day. */
  values: readonly number[];
}

export interface LineChart {
  title: string;
  /** The first is filled in. */
  lines: readonly Line[];
  /** Charts that stand side by side are given the same. */
  most: number;
  format(value: number): string;
  mark?: { name: string; value: number };
}

export function lineChart({ title, lines, most, mark, ...chart }: LineChart): Markup {
  const levels = levelsFor(most);
  const top = Math.max(...levels);
  const days = (lines[0]?.values.length ?? 2) - 1;
  const y = (value: number): string => at(1 - value / top);
  const points = ({ values }: Line): string => pointsOf(values, top);
  const level = (value: number): Markup =>
    html`<line x2="100%" y1="${y(value)}" y2="${y(value)}" />
      <text x="-8" y="${y(value)}" dy="4" text-anchor="end">${chart.format(value)}</text>`;
  const reading = (day: number): Markup => {
    const said = lines.map(({ name, values }) => `${name} ${chart.format(values[day] ?? 0)}`);
    return html`<rect
      class="reading"
      x="${at((day - 0.5) / days)}"
      width="${at(1 / days)}"
      height="100%"
      ><title>Day ${day}: ${said.join(", ")}</title></rect
    >`;
  };
  return html`<figure>
    <figcaption>
      ${title}
      ${lines.length > 1 && lines.map(({ name, tone }) => html`<i class="key ${tone}">${name}</i>`)}
    </figcaption>
    <svg class="lines" role="img" aria-label="${title}, by day">
      <g class="grid">${levels.map(level)}</g>
      ${dayTicks(days).map(
        (day) =>
          html`<text x="${at(day / days)}" y="100%" dy="18" text-anchor="middle"
            >${day === 0 ? "day 0" : day}</text
          >`,
      )}
      <svg viewBox="0 0 ${days} 100" preserveAspectRatio="none">
        ${lines.map(
          (line, index) =>
            html`<g class="${line.tone}">
              ${index === 0 && html`<polygon points="0,100 ${points(line)} ${days},100" />`}
              <polyline points="${points(line)}" />
            </g>`,
        )}
      </svg>
      ${
        mark &&
        html`<line class="mark" x2="100%" y1="${y(mark.value)}" y2="${y(mark.value)}" />
          <text x="6" y="${y(mark.value)}" dy="15">${mark.name}</text>`
      }
      ${multiples(1, days).map(reading)}
    </svg>
  </figure>`;
}

/** `mark` draws a line across it. All three are fractions of its full length. */
export function bar(length: number, tone: string, { mark, margin }: BarExtras = {}): Markup {
  const [from, to] = [Math.max(0, length - (margin ?? 0)), Math.min(1, length + (margin ?? 0))];
  return html`<svg class="bar ${tone}" aria-hidden="true">
    <rect class="track" width="100%" y="3" height="10" rx="3" />
    <rect width="${at(length > 0 ? Math.max(length, 0.005) : 0)}" y="3" height="10" rx="3" />
    ${margin !== undefined && html`<line class="margin" x1="${at(from)}" x2="${at(to)}" y1="8" y2="8" />`}
    ${mark !== undefined && html`<line class="even" x1="${at(mark)}" x2="${at(mark)}" y2="16" />`}
  </svg>`;
}

interface BarExtras {
  mark?: number;
  margin?: number;
}

/** A tick for the first to reach a goal, and a dot for the day when half of each kind had. */
export function timeline({ firstDay, medianDay }: Goal, days: number): Markup {
  const x = (day: number): string => at(day / days);
  return html`<svg class="bar" aria-hidden="true">
    <line class="axis" x2="100%" y1="8" y2="8" />
    ${firstDay !== null && html`<line class="even" x1="${x(firstDay)}" x2="${x(firstDay)}" y2="16" />`}
    ${PLAYER_KINDS.map((kind, index) => {
      const day = medianDay[kind];
      // Each is smaller than the last, so that dots of the same day all show.
      return (
        day !== null &&
        html`<circle class="${kind}" cx="${x(day)}" cy="8" r="${7 - 1.6 * index}" />`
      );
    })}
  </svg>`;
}

export const dayAxis = (days: number): Markup =>
  html`<svg class="bar" aria-hidden="true">
    ${dayTicks(days).map(
      (day) => html`<text x="${at(day / days)}" y="12" text-anchor="middle">${day}</text>`,
    )}
  </svg>`;
