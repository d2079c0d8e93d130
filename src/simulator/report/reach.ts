import { PLAYER_KINDS } from "../../engine/index.ts";
import { entryOf } from "../totals.ts";
import type { Goal } from "../outcome.ts";
import { percent, whole } from "../wording.ts";
import { bar, dayAxis, timeline } from "./charts.ts";
import { html, type Markup } from "./html.ts";

/** With more goals than this, only the first group starts open. */
const SHOWN_AT_ONCE = 40;

function grouped(goals: readonly Goal[]): [string, Goal[]][] {
  const groups = new Map<string, Goal[]>();
  for (const goal of goals) entryOf(groups, goal.group, () => []).push(goal);
  return [...groups];
}

const heading = ({ id, name }: Goal, detail: string): Markup =>
  html`<th title="${id}">
    <bdi>${name}</bdi> <small><bdi>${detail}</bdi></small>
  </th>`;

const row = (goal: Goal, days: number): Markup =>
  html`<tr class="${goal.reachedBy === 0 && "missed"}">
    ${heading(goal, goal.detail)}
    <td class="drawn">${timeline(goal, days)}</td>
    ${PLAYER_KINDS.map((kind) => html`<td class="${kind}">${goal.medianDay[kind] ?? "–"}</td>`)}
    <td>${whole(goal.reachedBy)}</td>
  </tr>`;

export function reachPart(goals: readonly Goal[], days: number): Markup {
  const groups = grouped(goals).map(([group, members], index) => {
    const reached = members.filter(({ reachedBy }) => reachedBy > 0).length;
    return html`<details ${(index === 0 || goals.length <= SHOWN_AT_ONCE) && "open"}>
      <summary><bdi>${group}</bdi><small>${reached} of ${members.length} reached</small></summary>
      <table class="goals">
        <tr class="head">
          <td></td>
          <td class="drawn">${dayAxis(days)}</td>
          ${PLAYER_KINDS.map((kind) => html`<th class="${kind}">${kind}</th>`)}
          <th>reached</th>
        </tr>
        ${members.map((goal) => row(goal, days))}
      </table>
    </details>`;
  });
  return html`${groups}`;
}

export function missedPart(missed: readonly Goal[]): Markup {
  if (missed.length === 0) return html`<p>Somebody reached everything.</p>`;
  const approached = missed
    .filter(({ nearest }) => nearest)
    .sort((a, b) => (b.nearest ?? 0) - (a.nearest ?? 0));
  const rows = approached.map(
    (goal) =>
      html`<tr>
        ${heading(goal, goal.group)}
        <td class="drawn">${bar(goal.nearest ?? 0, "gold")}</td>
        <td>${percent(Math.min(goal.nearest ?? 0, 0.99))}</td>
      </tr>`,
  );
  const untouched = grouped(missed.filter(({ nearest }) => !nearest)).map(
    ([group, members]) =>
      html`<p>
        <b><bdi>${group}</bdi></b>
        ${members.map(({ name }) => html`<bdi class="chip">${name}</bdi> `)}
      </p>`,
  );
  return html`<div class="halves">
    ${
      rows.length > 0 &&
      html`<figure>
        <figcaption>How near the nearest came</figcaption>
        <table class="flows wide">
          ${rows}
        </table>
      </figure>`
    }
    ${
      untouched.length > 0 &&
      html`<figure>
        <figcaption>
          No progress: a feat that never happened, or a game that was not played
        </figcaption>
        ${untouched}
      </figure>`
    }
  </div>`;
}
