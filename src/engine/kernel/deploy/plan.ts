import { valueOf, type Content } from "../content.ts";
import { applicableTo, definitionIn, type Overrides } from "../../content/overrides.ts";
import { ContentError, type ContentProblem } from "../../content/problems.ts";
import type { Kept } from "../../content/source.ts";
import { isSame } from "../../content/trees.ts";
import { ARCHIVE, archives } from "../../ledger/archive.ts";
import { DocumentCache } from "../../ledger/storage/documents.ts";
import { jobs, type JobStatus } from "../jobs.ts";
import { archivedPartOf, type Shortfall } from "./archived.ts";
import type { Paid } from "./catch-up.ts";
import { changesBetween, valuesBetween, workBetween } from "./difference.ts";
import type { SectionChanges, ValueChange, Work } from "./difference.ts";
import { HEAD, heads, type ContentVersion, type ContentVersions } from "./content-versions.ts";
import { withdrawalsBetween, type Withdrawals } from "./holders.ts";
import { contentJob, type Progress } from "./job.ts";
import { DryRun, type Snapshot } from "./dry-run.ts";
import { mergeKept, NOTHING_KEPT, stillNeeded, withKept } from "./retirement.ts";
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
  values: ValueChange[];
  /** What this change keeps of the features that it leaves out. */
  kept: Kept;
  /** The features that the realm runs, which are neither loaded nor being removed. */
  missing: string[];
  /** The stats that are rebuilt from stored events. */
  rebuilt: string[];
  /** Set when archived events are missing from what it rebuilds or awards. */
  archived?: Shortfall;
  /** Each new achievement, and any other that follows from one. */
  unlocks: {
    id: string;
    players: number;
    mints: Record<string, number>;
    /** Its reward is drawn by chance, so `mints` comes from one trial, and the real sum will differ. */
    rolled?: boolean;
  }[];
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
  /** The features that are not loaded, and that it removes on purpose. */
  removing: string[];
  work: Work;
  winners: Record<string, string>;
  withdrawals: Withdrawals;
}

export const paysAnyone = ({ minted, items }: Plan): boolean =>
  Object.keys({ ...minted, ...items }).length > 0;

/** Whether a server that starts should leave it to `apply`. */
export const needsApproval = (plan: Plan): boolean =>
  paysAnyone(plan) || plan.kept.currencies.length > 0 || plan.archived !== undefined;

/** The wanted content, with what stays of the features that were left out, now or earlier. */
async function keepWhatIsHeld(
  snapshot: Snapshot,
  versions: ContentVersions,
  { content: from, source }: ContentVersion,
  wanted: ContentVersion,
): Promise<ContentVersion> {
  const to = wanted.content;
  const leaving = source.features.filter((id) => !wanted.source.features.includes(id));
  const documents = leaving.flatMap((id) => source.plugins?.[id]?.documents ?? []);
  const dryRun = new DryRun(snapshot, to, workBetween(to, to));
  const holders = leaving.length > 0 && (await dryRun.countHolders(withdrawalsBetween(from, to)));
  const all = mergeKept(source.kept, holders ? holders.held() : {}, { documents });
  const kept = stillNeeded(all, from, wanted);
  return isSame(kept, NOTHING_KEPT) ? wanted : versions.from(withKept(kept, from, wanted));
}

function newlyKept(before = NOTHING_KEPT, after = NOTHING_KEPT): Kept {
  const fresh = (part: keyof Kept): string[] =>
    after[part].filter((id) => !before[part].includes(id));
  const parts = Object.keys(after) as (keyof Kept)[];
  return mergeKept(Object.fromEntries(parts.map((part) => [part, fresh(part)])));
}

const notLoaded = (id: string): ContentProblem => ({
  path: ["features", id],
  message: `the realm runs it, and it is not loaded; list it under plugins, or take it out with "guildhall apply --remove ${id}"`,
});

function adviceOn({ path }: ContentProblem, overrides: Overrides): string {
  const place = `${path.join(".")}.`;
  const defined = Object.keys(overrides).flatMap((key) => definitionIn(key) ?? []);
  return defined.some((each) => place.startsWith(`${each}.`))
    ? "staff defined this in Discord or the console, so change or remove it there first"
    : 'this follows from what staff have set; "guildhall settings reset" takes it back';
}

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
    const clashes = error.problems.map((each) => ({
      ...each,
      message: `${each.message}; ${adviceOn(each, overrides)}`,
    }));
    return { content: contentVersion.content, clashes };
  }
}

export async function propose(
  snapshot: Snapshot,
  versions: ContentVersions,
  wanted: ContentVersion,
  removable: readonly string[],
): Promise<Proposal> {
  const cache = new DocumentCache(snapshot.reader);
  const head = await cache.get(heads, HEAD);
  const job = (await cache.get(jobs, contentJob.kind)) as JobStatus<Progress> | undefined;
  const stored = head ? await versions.load(head.digest) : wanted;
  const contentVersion = await keepWhatIsHeld(snapshot, versions, stored, wanted);
  const [same, unfinished] = [head?.digest === contentVersion.digest, job?.done === false];
  const [from, to] = [stored.content, contentVersion.content];
  const removing = from.missing.filter((id) => removable.includes(id));
  const missing = from.missing.filter((id) => !removable.includes(id));

  const set = head ? (await versions.under(head)).overrides : {};
  const { content: tuned, clashes } = tune(versions, contentVersion, set);
  const overrides = applicableTo(to, set);

  const work = job && unfinished && same ? job.state.work : workBetween(from, to);
  const withdrawals = withdrawalsBetween(from, to);
  const dryRun = new DryRun(snapshot, tuned, work);
  const holders = await dryRun.countHolders(withdrawals);
  const { paid, winners } = await dryRun.run();
  const { shortfall, problems } = archivedPartOf(
    await cache.get(archives, ARCHIVE),
    tuned,
    work,
    paid,
  );

  const changes = changesBetween(from, to);
  // Stored content runs every plugin that is loaded, so only its source shows which are new.
  const adding = Object.keys(contentVersion.source.plugins ?? {}).filter(
    (id) => !stored.source.features.includes(id),
  );
  if (adding.length + removing.length > 0) {
    changes.features ??= { added: [], changed: [], retired: [], removed: [] };
    changes.features.added = [...new Set([...changes.features.added, ...adding])];
    changes.features.removed.push(...removing);
  }
  const listed = new Set([...(changes.achievements?.added ?? []), ...Object.keys(paid.unlocks)]);
  const unlocks = [...listed].map((id) => {
    const players = paid.unlocks[id] ?? 0;
    const { reward = {}, gives = {} } = to.achievements.get(id) ?? {};
    const none = Object.fromEntries(Object.keys(reward).map((currency) => [currency, 0]));
    const isRolled = Object.entries(gives).some(
      ([part, amount]) => typeof amount !== "number" || to.loot.has(part),
    );
    return {
      id,
      players,
      mints: { ...none, ...dryRun.mints.get(id) },
      ...(isRolled && { rolled: true }),
    };
  });
  const plan: Plan = {
    realm: snapshot.realm,
    version: head?.version ?? 0,
    same,
    unfinished,
    changes,
    values: valuesBetween(from, to),
    kept: newlyKept(stored.source.kept, contentVersion.source.kept),
    missing,
    rebuilt: work.rebuild,
    ...(shortfall && { archived: shortfall }),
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
      ...missing.map(notLoaded),
      ...holders.problems(),
      ...(await findUnderWay(snapshot.reader, stored, to)),
      ...clashes,
      ...(same ? [] : problems),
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
    removing,
    work,
    winners,
    withdrawals,
  };
}
