import { ARCHIVE, archives } from "../../ledger/archive.ts";
import type { CommandContext } from "../context.ts";
import { readJob, startJob } from "../jobs.ts";
import { HEAD, heads } from "./content-versions.ts";
import { wasGainedSince } from "./holders.ts";
import { beginning, contentJob } from "./job.ts";
import type { Proposal } from "./plan.ts";
import { zoneChangeTo } from "./running.ts";
import { isUpTo } from "./starts.ts";

export interface Switch extends Proposal {
  /** The start that the realm is up to once it has switched. */
  start?: number;
  /** Set when a server brings its own content, which gives way to any that came after its start. */
  isAdoption?: boolean;
}

/** Names the new content in the head, and starts its job. False when the proposal is stale. */
export async function begin(ctx: CommandContext, proposal: Switch): Promise<boolean> {
  const { plan, contentVersion, overrides, work, winners, withdrawals, sequence } = proposal;
  const head = await ctx.get(heads, HEAD);
  const { version = 0, revision = 0, ownContent, start = 0 } = head ?? {};
  if (proposal.isAdoption && isUpTo(head, proposal.start ?? Infinity)) return true;
  if (version !== plan.version || revision !== proposal.revision) return false;
  if ((await readJob(ctx, contentJob))?.done === false) return false;
  if (((await ctx.get(archives, ARCHIVE))?.sequence ?? 0) > sequence) return false;
  if (await wasGainedSince(ctx, withdrawals, sequence)) return false;
  ctx.put(heads, HEAD, {
    version: version + 1,
    digest: contentVersion.digest,
    paused: work.rebuild,
    overrides,
    revision: revision + 1,
    zoneChange: await zoneChangeTo(ctx, proposal.timeZone ?? ctx.content.calendar.timeZone),
    ownContent: proposal.ownContent ?? ownContent,
    start: Math.max(start, proposal.start ?? 0),
  });
  await startJob(
    ctx,
    contentJob,
    beginning(contentVersion.content, { work, winners, since: ctx.id }),
  );
  return true;
}
