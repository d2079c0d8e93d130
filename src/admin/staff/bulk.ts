import { command, defineDocument, defineJob, playerKey, query, Refusal } from "guildhall/sdk";
import { schemas, z, type CommandContext } from "guildhall/sdk";
import { followLinks, linkedIdsOf, userInId } from "../../chat/index.ts";
import { staffLog } from "../../engine/index.ts";
import { adjustBalance, Adjustment, checkAdjustment, postChange } from "./balances.ts";
import { changeOf } from "./rules/adjustment.ts";

export const BULK_LIMIT = 100_000;
const CHUNK = 250;
const SKIPPED_NAMED = 20;

const Payee = z.strictObject({
  id: schemas.PlayerId,
  name: z.string().max(128).optional().describe("With a name, an unknown player is created."),
});
type Payee = z.output<typeof Payee>;

const Bulk = Adjustment.extend({
  id: z.int(),
  total: z.int().describe("How many different players were listed."),
  handled: z.int(),
  skipped: z.int().describe("Those who are unknown, or whose balance would pass the limit."),
  skippedIds: z.array(z.string()).optional().describe(`The first ${SKIPPED_NAMED} of those.`),
  done: z.boolean(),
});
type Bulk = z.output<typeof Bulk>;

/** By the id of the command that began it, which is also its line in the staff log. */
export const bulks = defineDocument({ kind: "bulk_adjustment", version: 1, schema: Bulk });

/** The players who are still to be handled, a step's worth in each. */
export const bulkChunks = defineDocument({
  kind: "bulk_adjustment_chunk",
  version: 1,
  schema: z.array(Payee),
});

async function adjustOne(ctx: CommandContext, bulk: Bulk, { id, name }: Payee): Promise<void> {
  const { mode, currency, amount } = bulk;
  const account = playerKey(id);
  if (name !== undefined && mode !== "take" && !(await ctx.exists(account))) {
    const fit = schemas.Name.safeParse(name).data ?? id.slice(-32);
    await ctx.createSubject({ name: fit, origin: "staff" }, account);
  }
  await ctx.subject(account);
  const held = await ctx.balance(currency, account);
  const change = Math.max(changeOf(mode, amount, held), -held);
  await postChange(ctx, account, { currency, change, line: bulk.id });

  const line = await ctx.get(staffLog, String(bulk.id));
  if (!line) return;
  ctx.put(staffLog, String(ctx.id), {
    ...line,
    id: ctx.id,
    partOf: bulk.id,
    command: adjustBalance.name,
    player: id,
    input: { mode, currency, amount: mode === "take" ? -change : amount, held },
  });
}

/** The log names the players who were skipped, and leaves them out of its count. */
async function noteProgress(ctx: CommandContext, bulk: Bulk): Promise<void> {
  const { id, total, skipped, skippedIds } = bulk;
  const line = await ctx.get(staffLog, String(id));
  if (!line) return;
  const input = { ...line.input, total: total - skipped, skipped, skippedIds };
  ctx.put(staffLog, String(id), { ...line, input });
}

/** A chunk is deleted in the commit that pays it, so each player is paid once. */
export const bulkJob = defineJob({
  kind: "bulk_adjustment",
  state: z.int(),
  async step(ctx, id) {
    const bulk = { ...((await ctx.get(bulks, String(id))) as Bulk) };
    const chunk = `${id}:${bulk.handled}`;
    const listed = (await ctx.get(bulkChunks, chunk)) as Payee[];
    const players = await followLinks(
      ctx,
      listed.map((payee) => payee.id),
    );
    const payees = listed.map((payee, at) => ({ ...payee, id: players[at] ?? payee.id }));
    await ctx.preload(payees.map((payee) => playerKey(payee.id)));
    for (const payee of payees) {
      const refusal = await ctx.attempt((row) => adjustOne(row, bulk, payee));
      if (refusal && bulk.skipped++ < SKIPPED_NAMED) {
        bulk.skippedIds = [...(bulk.skippedIds ?? []), payee.id];
      }
    }
    bulk.handled += payees.length;
    bulk.done = bulk.handled === bulk.total;
    ctx.remove(bulkChunks, chunk);
    ctx.put(bulks, String(id), bulk);
    await noteProgress(ctx, bulk);
    return { state: id, done: bulk.done };
  },
});

/** Each player once, even one who is listed by their own id and by that of their Discord account. */
async function distinct(ctx: CommandContext, listed: readonly Payee[]): Promise<Payee[]> {
  const payees = new Map(listed.map((payee) => [payee.id, payee]));
  const ids = [...payees.keys()];
  if (ids.some(userInId)) for (const id of await linkedIdsOf(ctx, ids)) payees.delete(id);
  return [...payees.values()];
}

export const adjustBalances = command({
  name: "adjust_balances",
  summary: "Starts a job that gives to, takes from or sets many players, each once.",
  route: "POST /v1/staff/adjustments",
  access: "staff",
  scope: "grants",
  input: Adjustment.extend({
    players: z.array(Payee).min(1).max(BULK_LIMIT).describe("`take` stops at a balance of 0."),
    reason: schemas.StaffReason,
  }),
  result: Bulk,
  async run(ctx, { players, mode, currency, amount }) {
    checkAdjustment(ctx, { mode, currency, amount });
    await ctx.startJob(bulkJob, ctx.id);

    const payees = await distinct(ctx, players);
    const total = payees.length;
    for (let start = 0; start < total; start += CHUNK) {
      ctx.put(bulkChunks, `${ctx.id}:${start}`, payees.slice(start, start + CHUNK));
    }
    const bulk = { id: ctx.id, mode, currency, amount, total, handled: 0, skipped: 0, done: false };
    ctx.put(bulks, String(ctx.id), bulk);
    await ctx.noteInStaffLog({ total, players: undefined });
    return bulk;
  },
});

export const readBulkAdjustment = query({
  name: "read_bulk_adjustment",
  summary: "Tells how far an adjustment of many players is.",
  route: "GET /v1/staff/adjustments/{adjustment}",
  access: "staff",
  scope: "grants",
  input: z.strictObject({ adjustment: z.coerce.number<number>().int() }),
  result: Bulk,
  async run(ctx, { adjustment }) {
    const bulk = await ctx.get(bulks, String(adjustment));
    if (!bulk) throw new Refusal("unknown_adjustment", { id: String(adjustment) });
    return bulk;
  },
});
