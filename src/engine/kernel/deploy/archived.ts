// What a change of content cannot know, because events were archived.
import { toInstant } from "../../../common/calendar.ts";
import type { Stat, Watcher } from "../../content/definitions.ts";
import type { ContentProblem } from "../../content/problems.ts";
import type { Archive } from "../../ledger/archive.ts";
import type { Content } from "../content.ts";
import type { Paid } from "./catch-up.ts";
import { watchersIn, type Work } from "./difference.ts";

export interface Shortfall {
  /** The time of the newest archived row. */
  until: string;
  /** The new stats that count only later events. */
  stats: string[];
  /** The achievements and items that an archived event may have earned, and that it does not win. */
  prizes: string[];
}

export interface ArchivedPart {
  /** Undefined when the change needs no archived event. */
  shortfall?: Shortfall;
  problems: ContentProblem[];
}

export function archivedPartOf(
  archive: Archive | undefined,
  content: Content,
  work: Work,
  paid: Paid,
): ArchivedPart {
  if (!archive) return { problems: [] };
  const [types, until] = [new Map(Object.entries(archive.events)), toInstant(archive.at)];
  const partial = work.rebuild
    .flatMap((id) => content.stats.get(id) ?? [])
    .filter(({ on }) => types.has(on));
  const statOf = ({ condition }: Watcher): Stat | undefined =>
    partial.find(({ id }) => id === condition.stat);
  const prizes = watchersIn(content, work.prizes).filter(
    (watcher) => statOf(watcher) ?? types.has(watcher.condition.on ?? ""),
  );
  if (partial.length + prizes.length === 0) return { problems: [] };

  // Fewer events bring any other stat no nearer to its goal, so whoever meets that has earned it.
  function doubtOf(watcher: Watcher): string | undefined {
    const { prize, id } = watcher;
    if (!(prize === "item" ? paid.items : paid.unlocks)[id]) return undefined;
    if (prize !== "item" && content.achievements.get(id)?.badge) return "someone else earned it";
    const { fold, on = "", of = "" } = statOf(watcher) ?? {};
    const mayFall = fold === "sum" && types.get(on)?.includes(of);
    return mayFall ? "the sum is lower" : undefined;
  }

  const redefined = partial.filter(({ id }) => work.forget.includes(id));
  const problems = [
    ...redefined.map(({ id, on }) => ({
      path: ["stats", id],
      message: `${on} is archived up to ${until}, so rebuilding it would lose what players counted before; leave it as it is, and add a stat with a new id`,
    })),
    ...prizes.flatMap((watcher) => {
      const doubt = doubtOf(watcher);
      if (!doubt) return [];
      return {
        path: [watcher.prize === "item" ? "items" : "achievements", watcher.id],
        message: `it would be given now, but the events archived up to ${until} may show that ${doubt}; to judge it by later events alone, apply a stat for it first, and then make it a goal on that stat`,
      };
    }),
  ];
  const stats = partial.filter((stat) => !redefined.includes(stat)).map(({ id }) => id);
  return { shortfall: { until, stats, prizes: prizes.map(({ id }) => id) }, problems };
}
