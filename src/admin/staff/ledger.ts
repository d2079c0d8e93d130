import { cursorOf, isItemEntry, readCursor, staffLog } from "../../engine/index.ts";
import { holderOfAccount, inventoryOf, itemIdOf } from "../../engine/index.ts";
import { setImmediate as nextTurn } from "node:timers/promises";
import { effect, idOf, kindOf, paging, playerKey, query, schemas, toInstant } from "guildhall/sdk";
import { z, MINT, type Entry, type QueryContext, type Translator } from "guildhall/sdk";
import { translatorOf } from "../../i18n/index.ts";
import { sayReason } from "../../platform/wallet/index.ts";
import { partiesOf, Party } from "./names.ts";
import { obstacleTo, reversals } from "./reversal.ts";

/** Reasons have no index, which every wager would pay for, so one page looks at only so many. */
export const LOOKED_AT = 10_000;
const STRIDE = 500;

const ANY_ITEM = "*";

const Moment = z.iso.datetime({ offset: true, error: "use a time such as 2030-03-01T00:00:00Z" });

const Search = paging.Request.extend({
  player: schemas.PlayerId.optional(),
  kind: schemas.Reference.optional().describe(
    "A reason such as `purchase:picture7`, or its first part.",
  ),
  currency: schemas.Reference.optional(),
  item: z
    .union([z.literal(ANY_ITEM), schemas.Reference])
    .optional()
    .describe("Lists this item's entries instead of money, or with `*` every item's."),
  from: Moment.optional(),
  before: Moment.optional(),
});

const Row = z.object({
  id: z.int(),
  at: schemas.Instant,
  currency: z.string().describe("For an item, `item:` and its id."),
  item: z.string().nullable(),
  amount: z.int(),
  source: Party.extend({ balance: z.int().nullable() }),
  target: Party.extend({ balance: z.int().nullable() }),
  reason: z.string(),
  note: z.string().nullable().describe("The words of a grant, or the reason that staff gave."),
  actor: Party,
  reversed: z.boolean(),
  reversible: z.boolean().describe("It may still be refused, as when the money is spent."),
});

const SearchedTo = {
  searchedTo: schemas.Instant.nullable().describe(
    "Set when the page is short because the search paused.",
  ),
  archivedUntil: schemas.Instant.optional().describe(
    "Set on the last page when the search reaches back to archived entries, which go up to this time.",
  ),
};

/** Ids grow with time, so halving finds the last one before a moment in a few dozen reads. */
async function lastIdBefore(ctx: QueryContext, moment: number): Promise<number> {
  let [low, high] = [0, (await ctx.entries({ limit: 1 }))[0]?.id ?? 0];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    const [entry] = await ctx.entries({ until: middle, limit: 1 });
    if (entry && entry.at >= moment) high = entry.id - 1;
    else low = middle;
  }
  return low;
}

/** `last` is the last entry that was looked at, when older ones are left. */
async function walk(
  ctx: QueryContext,
  { player, kind, currency, item, from, before, limit, cursor }: z.output<typeof Search>,
): Promise<{ found: Entry[]; last?: Entry }> {
  const holder = player === undefined ? undefined : playerKey(player);
  const account = holder && item !== undefined ? inventoryOf(holder) : holder;
  const earliest = from === undefined ? -Infinity : Date.parse(from);
  const stride = (kind ?? currency ?? item) ? STRIDE : limit + 1;
  let until = readCursor(z.int(), cursor);
  if (before !== undefined) until ??= await lastIdBefore(ctx, Date.parse(before));

  const found: Entry[] = [];
  for (let seen = stride; ; seen += stride) {
    const entries = await ctx.entries({ account, until, limit: stride });
    for (const entry of entries) {
      if (entry.at < earliest) return { found };
      if (isItemEntry(entry) !== (item !== undefined)) continue;
      if (item !== undefined && item !== ANY_ITEM && item !== itemIdOf(entry.currency)) continue;
      if (entry.currency !== (currency ?? entry.currency)) continue;
      if (kind !== undefined && entry.reason !== kind && kindOf(entry.reason) !== kind) continue;
      if (found.length === limit) return { found, last: found.at(-1) };
      found.push(entry);
    }
    const last = entries[stride - 1];
    if (!last || seen >= LOOKED_AT) return { found, last };
    until = last.id - 1;
    await nextTurn();
  }
}

async function archivedUntil(
  ctx: QueryContext,
  { from }: z.output<typeof Search>,
): Promise<string | undefined> {
  const archive = await ctx.archived();
  if (!archive || (from !== undefined && Date.parse(from) > archive.at)) return undefined;
  return toInstant(archive.at);
}

/** The line of the staff log that an entry would have come from. */
const lineOf = ({ reason, commandId }: Entry): string =>
  kindOf(reason) === "adjustment" ? idOf(reason) : String(commandId);

const readEntries = query({
  name: "read_entries",
  summary: "Reads the entries that a search finds.",
  access: "staff",
  role: "moderator",
  input: Search,
  result: paging.pageOf(Row).extend(SearchedTo),
  async run(ctx, search) {
    if (search.player !== undefined) await ctx.subject(playerKey(search.player));
    const { found, last } = await walk(ctx, search);
    const lines = await ctx.getMany(staffLog, found.map(lineOf));
    const undone = await ctx.getMany(
      reversals,
      found.map(({ id }) => String(id)),
    );
    const actors = found.map(({ actor }, index) => lines[index]?.actor ?? actor);
    const sides = found.flatMap(({ source, target }) => [source, target].map(holderOfAccount));
    const partyOf = await partiesOf(ctx, [...actors, ...sides]);
    return {
      data: found.map((entry, index) => ({
        ...entry,
        at: toInstant(entry.at),
        item: isItemEntry(entry) ? itemIdOf(entry.currency) : null,
        source: { ...partyOf(holderOfAccount(entry.source)), balance: entry.sourceBalance },
        target: { ...partyOf(holderOfAccount(entry.target)), balance: entry.targetBalance },
        note: entry.note ?? lines[index]?.reason ?? null,
        actor: partyOf(actors[index] as string),
        reversed: undone[index] !== undefined,
        reversible: !undone[index] && !obstacleTo(ctx, entry),
      })),
      next: last ? cursorOf(last.id - 1) : null,
      searchedTo: last && found.length < search.limit ? toInstant(last.at) : null,
      ...(!last && { archivedUntil: await archivedUntil(ctx, search) }),
    };
  },
});

function labelOf(t: Translator, { item, reason, target }: z.output<typeof Row>): string {
  if (item === null) return sayReason(t, reason);
  if (kindOf(reason) === "use" && target.kind === MINT) return t.say("staff.item_used");
  // An item that a game grants with no reason has the name of the game's command.
  if (t.has(`reason.${kindOf(reason)}`) || target.kind === MINT) return sayReason(t, reason);
  return t.say("staff.item_won", { action: reason.replaceAll("_", " ") });
}

export const searchLedger = effect({
  name: "search_ledger",
  summary: `Searches the ledger, newest first. A page looks at ${LOOKED_AT} entries at most.`,
  route: "GET /v1/staff/entries",
  access: "staff",
  role: "moderator",
  input: Search,
  result: paging
    .pageOf(Row.extend({ label: z.string().describe("The reason, in words.") }))
    .extend(SearchedTo),
  async run(ctx, search) {
    const t = translatorOf(ctx);
    const page = await ctx.call(readEntries, search);
    return { ...page, data: page.data.map((row) => ({ ...row, label: labelOf(t, row) })) };
  },
});
