import { OPENING_MINUTES } from "../opening.ts";
import type { OpeningOutcome } from "../outcome.ts";
import { bar } from "./charts.ts";
import { html, type Markup } from "./html.ts";

export function openingPart(openings: readonly OpeningOutcome[]): Markup {
  const tables = openings.map(
    ({ game, players, milestones }) =>
      html`<table class="flows wide">
        <tr class="head">
          <th><bdi>${game}</bdi></th>
          <td class="drawn"></td>
          <td>half by</td>
          <td>last by</td>
          <td>reached</td>
        </tr>
        ${milestones.map(
          ({ name, reachedBy, medianMinute, lastMinute }) =>
            html`<tr>
              <th>${name}</th>
              <td class="drawn">${bar((medianMinute ?? 0) / OPENING_MINUTES, "gold")}</td>
              <td>${medianMinute ?? "–"}</td>
              <td>${lastMinute ?? "–"}</td>
              <td>${reachedBy}/${players}</td>
            </tr>`,
        )}
      </table>`,
  );
  return html`${tables}`;
}
