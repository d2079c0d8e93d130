import { defineDocument, playerKey, schemas, z, type QueryContext } from "guildhall/sdk";
import { defaultPlayerOf, followLinks } from "../../chat/index.ts";

/** One step of the job. */
export const CHUNK_ROWS = 1000;
export const IMPORT_LIST = "imports";

const Count = z.int().nonnegative();

export const ImportRecord = z.object({
  id: z.string(),
  currency: z.string().describe("`activity_xp` for an import of XP."),
  xp: z.boolean().optional().describe("It set activity XP, and moved no money."),
  accounts: Count,
  total: Count,
  at: z.number(),
  /** Who asked for it. */
  by: z.string(),
  status: z.enum(["running", "imported", "reversing", "reversed"]),
  /** How many accounts are credited, or once a reversal begins, how many are taken back. */
  done: Count,
  /** What the ledger refused, though it had room when the import began. */
  uncredited: Count,
  /** What players had spent by the time that it was reversed. */
  unrecovered: Count,
  added: Count.optional().describe("The XP that it added to what players had."),
  rewards: schemas.Amounts.optional().describe("What the achievements that it unlocked have paid."),
  rewardsTaken: schemas.Amounts.optional().describe("How much of that its reversal took back."),
});
export type ImportRecord = z.output<typeof ImportRecord>;

/** Kept for good, which is how a repeat is known. */
export const imports = defineDocument({
  kind: "import",
  version: 1,
  schema: ImportRecord,
  listings: ({ at }) => [[IMPORT_LIST, -at]],
});

export const Chunk = z.object({
  users: z.array(z.string()).max(CHUNK_ROWS),
  /** What is due, and once the chunk is applied, what was credited. */
  amounts: z.array(Count),
  /** Emptied once they are used. */
  names: z.array(z.string()),
  /** The last command that credited a part of it. */
  creditedBy: z.int().optional(),
  /** What achievements paid each row, where the currency has any that pay. */
  rewards: z.array(schemas.Amounts).optional(),
});
export type Chunk = z.output<typeof Chunk>;

export const chunks = defineDocument({ kind: "import_rows", version: 1, schema: Chunk });

export const chunkId = (id: string, index: number): string => `${id}/${index}`;

export const chunksIn = (accounts: number): number => Math.ceil(accounts / CHUNK_ROWS);

/** The accounts of the players of Discord users, who may not exist yet. */
export const accountsOf = async (ctx: QueryContext, users: readonly string[]): Promise<string[]> =>
  (await followLinks(ctx, users.map(defaultPlayerOf))).map(playerKey);

export const sumOf = (amounts: readonly number[]): number => amounts.reduce((a, b) => a + b, 0);
