import type { CommandContext } from "guildhall/sdk";
import type { HokmNotices } from "./schemas.ts";
import { peopleAt, tables, type Table } from "./state.ts";
import { viewTable } from "./views.ts";

export function tell<Type extends keyof HokmNotices>(
  ctx: CommandContext,
  player: string,
  type: Type,
  data: HokmNotices[Type],
): void {
  ctx.notify(player, type, data);
}

export function tellTable<Type extends keyof HokmNotices>(
  ctx: CommandContext,
  table: Table,
  type: Type,
  data: HokmNotices[Type],
): void {
  for (const { player } of peopleAt(table)) tell(ctx, player, type, data);
}

/** Stores a table's next version, and sends each person their own view of it. */
export function publish<T extends Table>(
  ctx: CommandContext,
  changed: T,
  people = peopleAt(changed),
): T {
  const table = { ...changed, version: changed.version + 1 };
  ctx.put(tables, table.id, table);
  for (const { seat, player } of people) {
    tell(ctx, player, "hokm_table", viewTable(ctx, table, seat));
  }
  return table;
}
