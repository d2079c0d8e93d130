// A draw pays its winners in the commit that records them, so a restart can repeat neither.
import { command, DAY, playerKey, z, type CommandContext } from "guildhall/sdk";
import { leaveMessage } from "../../platform/inbox/index.ts";
import { judgeRequirements, queuePrize, tellStaff } from "../../platform/offers/index.ts";
import { entries, entriesIn, findGiveaway, giveaways, isPrize, putGiveaway } from "./state.ts";
import type { Giveaway } from "./state.ts";

declare module "guildhall/sdk" {
  interface Notices {
    giveaway_drawn: { id: number; name: string; winners: string[]; entrants: number };
    giveaway_won: { name: string; gained: Record<string, number>; prize: boolean };
  }
}

/** How many entries one command looks at, or deletes. */
const STEP = 200;
/** For how long after its draw a giveaway can be drawn again. */
export const REDRAW_DAYS = 30;

const Which = z.strictObject({ giveaway: z.int() });

/** A giveaway has one timer: for its end, then for the rest of a draw, then to delete its entries. */
export function setTimer(
  ctx: CommandContext,
  { id }: Giveaway,
  at: number,
  next: typeof drawGiveaway,
): void {
  ctx.schedule(`built_in_giveaway ${id}`, { at, command: next, input: { giveaway: id } });
}

/** The id of the prize of a giveaway's winner, by their place in its list of winners. */
export const prizeId = ({ id }: Giveaway, place: number): string => `${id}-${place + 1}`;

/** Someone who has lost a required role since they entered, or has been frozen, is passed over. */
async function mayWin(
  ctx: CommandContext,
  { requires }: Giveaway,
  player: string,
): Promise<boolean> {
  const [subject] = await ctx.subjects([playerKey(player)]);
  if (!subject || subject.frozen) return false;
  return (await judgeRequirements(ctx, requires, player)).every(({ met }) => met);
}

async function pay(
  ctx: CommandContext,
  giveaway: Giveaway,
  player: string,
  place: number,
): Promise<void> {
  const { id, name, gives } = giveaway;
  const prize = isPrize(giveaway);
  if (prize) queuePrize(ctx, { id: prizeId(giveaway, place), player, name });
  const terms = { reason: `giveaway:${id}`, subject: playerKey(player), capped: true };
  let gained = {};
  const refusal = await ctx.attempt(async (part) => void (gained = await part.give(gives, terms)));
  // What cannot be paid now waits in the inbox, and holds up no other winner.
  const goods = refusal ? { gives, reason: terms.reason } : { paid: gained };
  const key = prize ? "giveaways.won_prize" : "giveaways.won";
  await leaveMessage(ctx, player, { key, params: { name }, ...goods });
  ctx.notify(player, "giveaway_won", { name, gained, prize });
}

async function finish(ctx: CommandContext, giveaway: Giveaway, from: number): Promise<void> {
  const { id, name, entrants, host } = giveaway;
  const fresh = await ctx.subjects(giveaway.winners.slice(from).map((w) => playerKey(w.player)));
  const winners = fresh.flatMap((subject) => subject?.name ?? []);
  putGiveaway(ctx, { ...giveaway, status: "ended", draw: undefined });
  setTimer(ctx, giveaway, ctx.now + REDRAW_DAYS * DAY, dropEntries);
  ctx.notify(null, "giveaway_drawn", { id, name, winners, entrants });
  const [first] = winners;
  if (isPrize(giveaway) && first) {
    await tellStaff(ctx, { name, player: first, others: winners.length - 1 }, host);
  }
}

/** Finds more winners among the entries that no draw has looked at. */
export async function draw(ctx: CommandContext, giveaway: Giveaway, wanted: number): Promise<void> {
  const from = giveaway.draw?.from ?? giveaway.winners.length;
  const winners = [...giveaway.winners];
  const enough = winners.length + wanted;
  let { cursor } = giveaway;
  const rows = await ctx.list(entriesIn(giveaway.id), { after: cursor, limit: STEP });
  const page = await ctx.getMany(
    entries,
    rows.map(({ id }) => id),
  );
  await ctx.preload(page.flatMap((entry) => (entry ? playerKey(entry.player) : [])));
  for (const [at, { sort, id }] of rows.entries()) {
    if (winners.length === enough) break;
    cursor = { sort, id };
    const player = page[at]?.player;
    if (!player || !(await mayWin(ctx, giveaway, player))) continue;
    await pay(ctx, giveaway, player, winners.length);
    winners.push({ player });
  }

  const drawn = { ...giveaway, winners, cursor };
  if (winners.length === enough || rows.length < STEP) return finish(ctx, drawn, from);
  putGiveaway(ctx, {
    ...drawn,
    status: "drawing",
    draw: { wanted: enough - winners.length, from },
  });
  setTimer(ctx, giveaway, ctx.now, drawGiveaway);
}

export const drawGiveaway = command({
  name: "draw_giveaway_winners",
  summary: "Draws a giveaway whose time is up, or goes on with its draw.",
  access: "system",
  input: Which,
  async run(ctx, { giveaway: id }): Promise<Record<string, never>> {
    const giveaway = await findGiveaway(ctx, id);
    if (giveaway.status === "open") await draw(ctx, giveaway, giveaway.places);
    else if (giveaway.draw) await draw(ctx, giveaway, giveaway.draw.wanted);
    return {};
  },
});

export const dropEntries = command({
  name: "drop_giveaway_entries",
  summary: "Deletes some entries of a giveaway that is over.",
  access: "system",
  input: Which,
  async run(ctx, { giveaway: id }): Promise<Record<string, never>> {
    const giveaway = await findGiveaway(ctx, id);
    ctx.put(giveaways, String(id), { ...giveaway, closed: true });
    const rows = await ctx.list(entriesIn(id), { limit: STEP });
    for (const row of rows) ctx.remove(entries, row.id);
    if (rows.length === STEP) setTimer(ctx, giveaway, ctx.now, dropEntries);
    return {};
  },
});
