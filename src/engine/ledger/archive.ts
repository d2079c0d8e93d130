// What a realm keeps of the entries and events that were moved to files.
import { z } from "zod";
import type { DocumentReads } from "./storage/context.ts";
import { defineStored } from "./storage/documents.ts";
import { holderOfAccount } from "./inventories.ts";

export const ARCHIVE = "archive";

const Archive = z.object({
  /** The files hold every entry and event up to this id. */
  until: z.int(),
  /** The time of the newest of them. */
  at: z.number(),
  /** How far they are deleted here and carried forward. It trails `until` during a run. */
  deleted: z.int(),
  /** The realm's sequence when `until` last moved. */
  sequence: z.int(),
  /** The types of event in the files, each with the fields in which one was below zero. */
  events: z.record(z.string(), z.array(z.string())),
});
export type Archive = z.output<typeof Archive>;

export const archives = defineStored({ kind: "built_in_log_archive", version: 1, schema: Archive });

const ArchiveFile = z.object({
  name: z.string(),
  sha256: z.string(),
  after: z.int(),
  until: z.int(),
  at: z.number(),
  entries: z.int(),
  events: z.int(),
  /** The features whose `carriesForward` chose among its entries. */
  carriers: z.array(z.string()),
});
export type ArchiveFile = z.output<typeof ArchiveFile>;

export const archiveFiles = defineStored({
  kind: "built_in_log_archive_file",
  version: 1,
  schema: ArchiveFile,
});

/** Padded, so that files sort by age. */
export const archiveFileId = (until: number): string => String(until).padStart(16, "0");

const Sums = z.record(z.string(), z.number());
const SumsByReason = z.record(z.string(), Sums);

const CarriedForward = z.object({
  lastEntry: z.int(),
  lastAt: z.number(),
  /** By currency, the sum of the entries. */
  balances: Sums,
  /** By currency, the balance that the last entry states, which the next one must follow from. */
  stated: Sums,
  /** By achievement, and then by currency. */
  rewards: SumsByReason,
  /** By reason and then by currency, the sums of the entries that features' audits need. */
  totals: SumsByReason,
  /** What was wrong among the entries, which the audit goes on reporting. */
  problems: z.array(z.object({ code: z.string(), detail: z.string() })),
});
/** What an account's archived entries add up to. */
export type CarriedForward = z.output<typeof CarriedForward>;

/** By holder, as balances are, so that the audit can walk both side by side. */
export const carried = defineStored({
  kind: "built_in_carried_forward",
  version: 1,
  schema: z.object({ money: CarriedForward.optional(), items: CarriedForward.optional() }),
});
export type Carried = z.output<typeof carried.schema>;

export const partOf = (account: string): keyof Carried =>
  holderOfAccount(account) === account ? "money" : "items";

export const readCarriedForward = async (
  ctx: Pick<DocumentReads, "get">,
  account: string,
): Promise<CarriedForward | undefined> =>
  (await ctx.get(carried, holderOfAccount(account)))?.[partOf(account)];
