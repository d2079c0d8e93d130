// The ledger is read outside the writer and behind the play, so no game pays for the charts.
import { dayOf, isItemEntry } from "../../engine/index.ts";
import { setImmediate as nextTurn } from "node:timers/promises";
import { command, effect, idOf, kindOf, query, z } from "guildhall/sdk";
import type { CommandContext, EffectContext, Entry } from "guildhall/sdk";
import { readTradeGifts } from "../../platform/market/index.ts";
import { Digester, type Digest } from "./rules/digest.ts";
import { addUp, growthOf } from "./rules/flows.ts";
import { withGifts } from "./rules/funnels.ts";
import { BOOKS, books, dayId, days, EMPTY_BOOKS, lastActive, QUIET_DAY } from "./state.ts";
import { received, receivedId } from "./state.ts";

/** Read in one turn of the event loop. */
const PAGE = 1000;
/** A step ends at whichever of these comes first, which keeps its command short. */
const STEP = { pages: 25, documents: 2000 };

const isTrade = ({ reason }: Entry): boolean => kindOf(reason) === "trade";

const internal = { route: undefined, access: "system" } as const;

export const readLastEntry = query({
  name: "read_economy_cursor",
  summary: "Tells how far the ledger is rolled up.",
  ...internal,
  result: z.int(),
  run: async (ctx) => ((await ctx.get(books, BOOKS)) ?? EMPTY_BOOKS).lastEntry,
});

/** Notes the players as active, and tells how many were not yet on that day. */
async function countActive(ctx: CommandContext, part: Digest["days"][number]): Promise<number> {
  const { currency, day, players } = part;
  const marks = await ctx.getMany(lastActive, players);
  let count = 0;
  for (const [at, player] of players.entries()) {
    if (day <= (marks[at]?.[currency] ?? -Infinity)) continue;
    ctx.put(lastActive, player, { ...marks[at], [currency]: day });
    count++;
  }
  return count;
}

async function addDay(ctx: CommandContext, part: Digest["days"][number]): Promise<void> {
  const id = dayId(part.currency, part.day);
  const before = (await ctx.get(days, id)) ?? QUIET_DAY;
  ctx.put(days, id, {
    sources: addUp([before.sources, part.sources]),
    sinks: addUp([before.sinks, part.sinks]),
    vault: before.vault + part.vault,
    active: before.active + (await countActive(ctx, part)),
  });
}

async function addGifts(ctx: CommandContext, gifts: Digest["gifts"]): Promise<void> {
  const ids = gifts.map(({ currency, recipient }) => receivedId(currency, recipient));
  const known = await ctx.getMany(received, ids);
  for (const [at, more] of gifts.entries()) {
    const givers = withGifts(known[at]?.givers ?? [], more.givers);
    ctx.put(received, receivedId(more.currency, more.recipient), { ...more, givers });
  }
}

export const keepDigest = command({
  name: "keep_economy_digest",
  summary: "Adds a stretch of the ledger to the daily metrics, unless another process has.",
  ...internal,
  input: z.strictObject({
    after: z.int(),
    until: z.int(),
    digest: z.custom<Digest>(),
    isEnd: z.boolean(),
  }),
  async run(ctx, { after, until, digest, isEnd }) {
    const { lastEntry, supply, vault } = (await ctx.get(books, BOOKS)) ?? EMPTY_BOOKS;
    if (lastEntry !== after) return {};
    if (!isEnd) ctx.schedule("economy", { at: ctx.now, command: rollUp, input: {} });

    for (const part of digest.days) await addDay(ctx, part);
    await addGifts(ctx, digest.gifts);
    ctx.put(books, BOOKS, {
      lastEntry: until,
      supply: addUp([supply, ...digest.days.map((part) => ({ [part.currency]: growthOf(part) }))]),
      vault: addUp([vault, ...digest.days.map((part) => ({ [part.currency]: part.vault }))]),
    });
    return {};
  },
});

/** Rolls up the next stretch of the ledger, and tells whether that reached its end. */
export async function catchUp(ctx: EffectContext): Promise<boolean> {
  const { logs, content } = ctx;
  const after = await ctx.callAsServer(readLastEntry, {});
  const digester = new Digester();
  let [until, isEnd] = [after, false];
  for (let page = 0; !isEnd && page < STEP.pages && digester.weight < STEP.documents; page++) {
    await nextTurn();
    const entries = await logs.entries(until, PAGE);
    const money = entries.filter((each) => !isItemEntry(each));
    const ids = money.filter(isTrade).map(({ reason }) => idOf(reason));
    const gifts = ids.length > 0 ? await ctx.callAsServer(readTradeGifts, { ids }) : {};
    for (const entry of money) {
      const day = dayOf(entry.at, content.realm.timeZone).number;
      digester.add(entry, day);
      const gift = isTrade(entry) && gifts[idOf(entry.reason)];
      if (gift) digester.addGift(gift, day);
    }
    until = entries.at(-1)?.id ?? until;
    isEnd = entries.length < PAGE;
  }
  if (until > after) {
    await ctx.callAsServer(keepDigest, { after, until, digest: digester.finish(), isEnd });
  }
  return isEnd;
}

export const rollUp = effect({
  name: "roll_up_economy",
  summary: "Rolls up the next stretch of the ledger, and sets a timer if more is left.",
  ...internal,
  async run(ctx): Promise<Record<string, never>> {
    await catchUp(ctx);
    return {};
  },
});
