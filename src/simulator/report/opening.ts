import type { Milestone, OpeningOutcome } from "../outcome.ts";
import { html, type Markup } from "./html.ts";
import { tile } from "./money.ts";

function step({ name, reachedBy, medianMinute, lastMinute }: Milestone, players: number): Markup {
  const half = medianMinute === null ? "–" : `${Math.ceil(medianMinute)} min`;
  const last = lastMinute === null ? "" : ` by minute ${Math.ceil(lastMinute)}`;
  return tile(half, `${name}; ${reachedBy} of ${players}${last}`);
}

export const openingPart = (openings: readonly OpeningOutcome[]): Markup =>
  html`${openings.map(
    ({ game, players, milestones }) =>
      html`<figure>
        <figcaption><bdi>${game}</bdi></figcaption>
        <div class="tiles">${milestones.map((each) => step(each, players))}</div>
      </figure>`,
  )}`;
