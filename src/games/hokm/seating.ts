// Who sits where: opening a table, taking a seat, and clearing a table away.

import { command, HOUR, inventory, playerKey, Refusal, texts, z } from "guildhall/sdk";
import type { CommandContext, Locale } from "guildhall/sdk";
import { tell } from "./notices.ts";
import { TableId } from "./schemas.ts";
import { amendVisitor, codes, NOBODY_AWAITED, peopleAt, tables, visitorOf } from "./state.ts";
import type { Sitter, Table } from "./state.ts";
import { standingOf } from "./views.ts";

/** How long a table is kept while it waits for its players, or after its match. */
const IDLE_TABLE_MS = HOUR;

/** A table has one timer, for whatever it waits on. */
export const timerOf = ({ id }: Table): string => `hokm:${id}`;

type Terms = Pick<Table, "id" | "mode" | "target" | "strength">;

export const emptyTable = (terms: Terms & Partial<Table>): Table => ({
  version: 0,
  league: null,
  stake: 0,
  code: null,
  host: null,
  players: 4,
  seats: [null, null, null, null],
  awaited: NOBODY_AWAITED,
  daily: null,
  match: null,
  missed: [],
  deadline: null,
  votes: [null, null],
  ending: null,
  rewards: [null, null, null, null],
  ...terms,
});

/** Refuses a player who sits at a table that has not finished. */
export async function expectUnseated(ctx: CommandContext): Promise<void> {
  const { table: id } = await visitorOf(ctx);
  const table = id === null ? undefined : await ctx.get(tables, id);
  if (table && !table.ending) throw new Refusal("already_seated", { table: table.id });
}

/** Notes where a player now sits, and returns how they look there. */
export async function sitDown(
  ctx: CommandContext,
  table: string,
  { player, locale }: { player: string; locale: Locale },
): Promise<Sitter> {
  await amendVisitor(ctx, player, { table, queue: null, seenAt: ctx.now });
  const subject = await ctx.subject(playerKey(player));
  const { level, rating } = standingOf(ctx, subject);
  const worn = (slot: string): string | null =>
    inventory.wornItem(ctx.content, subject, slot)?.id ?? null;
  return {
    player,
    name: texts.inEveryLocale(() => subject.name),
    locale,
    missed: 0,
    level,
    rating,
    avatar: worn("avatar"),
    title: subject.equipped.title ?? null,
    cardBack: worn("card_back"),
    image: subject.image ?? null,
  };
}

export async function standUp(ctx: CommandContext, table: Table, player: string): Promise<void> {
  if ((await visitorOf(ctx, player)).table !== table.id) return;
  await amendVisitor(ctx, player, { table: null });
  tell(ctx, player, "hokm_left", { table: table.id });
}

export async function clearAway(ctx: CommandContext, table: Table): Promise<void> {
  for (const { player } of peopleAt(table)) await standUp(ctx, table, player);
  if (table.code) ctx.remove(codes, table.code);
  ctx.remove(tables, table.id);
  ctx.cancel(timerOf(table));
}

export const closeTable = command({
  name: "close_hokm_table",
  summary: "Clears away a table that never began, or ended a while ago.",
  access: "system",
  input: z.strictObject({ table: TableId }),
  async run(ctx, input) {
    const table = await ctx.get(tables, input.table);
    if (table) await clearAway(ctx, table);
    return {};
  },
});

export function closeWhenIdle(ctx: CommandContext, table: Table): void {
  const at = ctx.now + IDLE_TABLE_MS;
  ctx.schedule(timerOf(table), { at, command: closeTable, input: { table: table.id } });
}
