import type { Content } from "../content.ts";
import type { ContentProblem } from "../../content/problems.ts";
import { DocumentCache } from "../../ledger/storage/documents.ts";
import { TIMER_LIST, type Position, type Reader } from "../../ledger/storage/port.ts";
import { timers } from "../../scheduler/timers.ts";
import type { ContentVersion } from "./content-versions.ts";
import { allowedWhenDisabled } from "../feature.ts";

const TIMERS_AT_ONCE = 500;

/**
 * The games that a change removes while they have a timer. That timer would be refused, and the
 * stake or the order that waits for it would be held for ever.
 */
export async function findUnderWay(
  reader: Reader,
  { content: from, source }: ContentVersion,
  to: Content,
): Promise<ContentProblem[]> {
  const leaving = from.features
    .filter((each) => allowedWhenDisabled(each) && !to.features.includes(each))
    .map(({ id }) => id);
  const owners = new Map(to.withheld);
  for (const id of from.missing) {
    for (const name of source.plugins?.[id]?.operations ?? []) owners.set(name, id);
    leaving.push(id);
  }
  const busy = new Set<string | undefined>();
  for (let after: Position | undefined; leaving.length > 0;) {
    const page = await reader.list(TIMER_LIST, after, TIMERS_AT_ONCE);
    const cache = new DocumentCache(reader);
    await cache.load(page.map(({ id }) => ({ kind: timers.kind, id })));
    for (const { id } of page) {
      busy.add(owners.get((await cache.get(timers, id))?.command ?? ""));
    }
    after = page.at(-1);
    if (!after) break;
  }
  return leaving
    .filter((id) => busy.has(id))
    .map((id) => ({
      path: ["features", id],
      message: `something is still under way in it; with it loaded, run "guildhall settings set features.${id} off", and remove it once that has ended`,
    }));
}
