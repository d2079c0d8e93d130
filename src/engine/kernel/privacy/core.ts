import { heads } from "../deploy/content-versions.ts";
import { clockReadings } from "../../scheduler/clock-readings.ts";
import type { QueryContext } from "../context.ts";
import { memberships } from "../../ledger/groups.ts";
import { jobs } from "../jobs.ts";
import { accounts } from "../../ledger/accounts.ts";
import { archiveFiles, archives, carried } from "../../ledger/archive.ts";
import { everyListed } from "../../ledger/storage/paging.ts";
import { sales } from "../../ledger/prices.ts";
import { unlocks } from "../../progression/achievements.ts";
import { badges } from "../../progression/badges.ts";
import { periodResults, periodScores, scoresOf } from "../../progression/periodic-boards.ts";
import { staffLog, staffMembers } from "../staff.ts";
import { subjects } from "../../ledger/subjects.ts";
import { timers } from "../../scheduler/timers.ts";
import type { Privacy } from "./declaration.ts";
import { tombstones } from "../../ledger/tombstones.ts";

/** The kinds of group that the content gives anything to. */
const groupKinds = ({ content }: QueryContext): string[] =>
  [
    ...new Set([...content.slots.values(), ...content.stats.values()].map((of) => of.subject)),
  ].filter((kind) => kind !== "player");

/** The engine's own documents. A badge stays taken, and an unlock is the receipt of its reward. */
export const corePrivacy: Privacy = {
  impersonal: [
    timers,
    sales,
    heads,
    jobs,
    badges,
    tombstones,
    clockReadings,
    archives,
    archiveFiles,
    carried,
  ],
  own: [staffMembers],
  handled: [subjects, accounts, unlocks, memberships, periodScores, periodResults, staffLog],

  collect: async (ctx) => ({
    profile: await ctx.subject(),
    balances: await ctx.balances(),
    unlocks: await ctx.unlocks(),
    period_scores: await ctx.getMany(periodScores, await everyListed(ctx, scoresOf(ctx.self))),
  }),

  async erase(ctx) {
    for (const kind of groupKinds(ctx)) ctx.remove(memberships, `${kind}:${ctx.player}`);
    for (const id of await everyListed(ctx, scoresOf(ctx.self))) ctx.remove(periodScores, id);
    for (const board of await ctx.scan(periodResults, { after: "", limit: 10_000 })) {
      const result = await ctx.get(periodResults, board);
      const winners = result?.winners.filter(({ subject }) => subject !== ctx.self) ?? [];
      if (result && winners.length < result.winners.length) {
        ctx.put(periodResults, board, { ...result, winners });
      }
    }
  },
};
