import { valueOf, type Content } from "../content.ts";
import { applicableTo, type Overrides } from "../../content/overrides.ts";
import { ContentError, type ContentProblem } from "../../content/problems.ts";
import { DocumentCache } from "../../ledger/storage/documents.ts";
import { jobs, type JobStatus } from "../jobs.ts";
import type { Paid } from "./catch-up.ts";
import { changesBetween, workBetween, type SectionChanges, type Work } from "./difference.ts";
import { HEAD, heads, type ContentVersion, type ContentVersions } from "./content-versions.ts";
import { Holders, withdrawalsBetween, type Withdrawals } from "./holders.ts";
import { contentJob, type Progress } from "./job.ts";
import { DryRun, type Snapshot } from "./dry-run.ts";
import { findUnderWay } from "./under-way.ts";

/** What applying content to a realm would do. */
export interface Plan {
  realm: string;
  /** The version of content that the realm runs; 0 when it has none yet. */
  version: number;
  /** The realm runs this content already. */
  same: boolean;
  /** An earlier change is still being carried out. If `same`, the rest describes what is left. */
  unfinished: boolean;
  changes: Record<string, SectionChanges>;
  /** The stats that are rebuilt from stored events. */
  rebuilt: string[];
  /** Each new achievement, and any other that follows from one. */
  unlocks: { id: string; players: number; mints: Record<string, number> }[];
  items: Paid["items"];
  minted: Paid["minted"];
  /** What staff have set, which wins over the content's own value. */
  overrides: { key: string; value: Overrides[string]; content: Overrides[string] }[];
  /** The keys that staff have set on something that the content no longer has. */
  lapsed: string[];
  /** Why it cannot be applied. */
  refused: ContentProblem[];
}

/** A plan, with what it takes to carry it out. */
export interface Proposal {
  plan: Plan;
  contentVersion: ContentVersion;
  /** @deprecated Use `contentVersion`. */
  edition: ContentVersion;
  /** The moment of the snapshot, in the realm's sequence. */
  sequence: number;
  /** The revision of the overrides that it was checked against, and those of them that stay. */
  revision: number;
  overrides: Overrides;
  /** The realm's time zone under the new content and those overrides. */
  timeZone?: string;
  /** Whether it becomes the realm's own content. Left out, that stays as it is. */
  ownContent?: boolean;
  work: Work;
  winners: Record<string, string>;
  withdrawals: Withdrawals;
}

export const paysAnyone = ({ minted, items }: Plan): boolean =>
  Object.keys({ ...minted, ...items }).length > 0;

/** New content under a realm's overrides, or else on its own, with why the two do not fit. */
function tune(
  versions: ContentVersions,
  contentVersion: ContentVersion,
  overrides: Overrides,
): { content: Content; clashes: ContentProblem[] } {
  try {
    return { content: versions.tune(contentVersion, overrides), clashes: [] };
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    const advice =
      'this follows from what staff have set; "guildhall settings reset" takes it back';
    const clashes = error.problems.map((each) => ({
      ...each,
      message: `${each.message}; ${advice}`,
    }));
    return { content: contentVersion.content, clashes };
  }
}

export async function propose(
  snapshot: Snapshot,
  versions: ContentVersions,
  contentVersion: ContentVersion,
): Promise<Proposal> {
  const cache = new DocumentCache(snapshot.reader);
  const head = await cache.get(heads, HEAD);
  const job = (await cache.get(jobs, contentJob.kind)) as JobStatus<Progress> | undefined;
  const [same, unfinished] = [head?.digest === contentVersion.digest, job?.done === false];
  const to = contentVersion.content;
  const from = head ? (await versions.load(head.digest)).content : to;

  const set = head ? (await versions.under(head)).overrides : {};
  const { content: tuned, clashes } = tune(versions, contentVersion, set);
  const overrides = applicableTo(to, set);

  const work = job && unfinished && same ? job.state.work : workBetween(from, to);
  const withdrawals = withdrawalsBetween(from, to);
  const holders = new Holders(withdrawals);
  const { paid, winners } = await new DryRun(snapshot, tuned, work).run(holders);

  const changes = changesBetween(from, to);
  const listed = new Set([...(changes.achievements?.added ?? []), ...Object.keys(paid.unlocks)]);
  const unlocks = [...listed].map((id) => {
    const players = paid.unlocks[id] ?? 0;
    const reward = Object.entries(to.achievements.get(id)?.reward ?? {});
    return { id, players, mints: Object.fromEntries(reward.map(([c, n]) => [c, n * players])) };
  });
  const plan: Plan = {
    realm: snapshot.realm,
    version: head?.version ?? 0,
    same,
    unfinished,
    changes,
    rebuilt: work.rebuild,
    unlocks,
    items: paid.items,
    minted: paid.minted,
    overrides: Object.entries(overrides).map(([key, value]) => ({
      key,
      value,
      content: valueOf(to, key),
    })),
    lapsed: Object.keys(set).filter((key) => !(key in overrides)),
    refused: [
      ...holders.problems(),
      ...(await findUnderWay(snapshot.reader, from, to)),
      ...clashes,
    ],
  };
  const [sequence, revision] = [snapshot.sequence, head?.revision ?? 0];
  const { timeZone } = tuned.calendar;
  return {
    plan,
    contentVersion,
    edition: contentVersion,
    sequence,
    revision,
    overrides,
    timeZone,
    work,
    winners,
    withdrawals,
  };
}
