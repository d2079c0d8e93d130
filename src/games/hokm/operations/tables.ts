import { command, query, Refusal, texts, z, type CommandContext } from "guildhall/sdk";
import type { QueryContext } from "guildhall/sdk";
import { freshCode } from "../codes.ts";
import { begin } from "../flow.ts";
import { publish } from "../notices.ts";
import { FULL_MATCH, TARGETS } from "../rules/match.ts";
import { bySeat, type Seat as SeatNumber } from "../rules/seats.ts";
import { Mode, Players, Seat, Strength, TableId, TableView } from "../schemas.ts";
import { clearAway, closeWhenIdle, emptyTable, expectUnseated } from "../seating.ts";
import { sitDown, standUp } from "../seating.ts";
import { codes, isInPlay, ownTable, peopleAt, seatOf, tables, visitors } from "../state.ts";
import { withoutAwaited, type Table } from "../state.ts";
import { viewTable } from "../views.ts";
import { leaveQueue } from "./queue.ts";

const CODE_LENGTH = 6;

export const AtTable = z.strictObject({ table: TableId });

export async function takeSeat(
  ctx: CommandContext,
  table: Table,
  seat: SeatNumber,
): Promise<Table> {
  await expectUnseated(ctx);
  await leaveQueue(ctx, ctx.player);
  const sitter = await sitDown(ctx, table.id, ctx);
  const { seats, awaited } = withoutAwaited(table, ctx.player);
  return {
    ...table,
    seats: bySeat((each) => (each === seat ? sitter : seats[each])),
    awaited: bySeat((each) => (each === seat ? null : awaited[each])),
  };
}

async function hostedTable(ctx: CommandContext, id: string): Promise<Table> {
  const { table } = await ownTable(ctx, id);
  if (table.match) throw new Refusal("match_begun");
  if (table.host !== ctx.player) throw new Refusal("not_table_host");
  return table;
}

const ownView = (ctx: CommandContext, table: Table): TableView =>
  viewTable(ctx, table, seatOf(table, ctx.player) as SeatNumber);

async function host(ctx: CommandContext, table: Table): Promise<TableView> {
  const code = await freshCode(ctx, codes, CODE_LENGTH);
  ctx.put(codes, code, table.id);
  closeWhenIdle(ctx, table);
  return ownView(ctx, publish(ctx, { ...table, code, host: ctx.player }));
}

/** A seat that waits for someone else goes last. */
function freeSeat(table: Table, player: string, wanted: SeatNumber): SeatNumber | undefined {
  const { players, seats, awaited } = table;
  const free = ([wanted, 2, 1, 3, 0] as const).filter((seat) => seat < players && !seats[seat]);
  return (
    free.find((seat) => awaited[seat]?.player === player) ??
    free.find((seat) => !awaited[seat]) ??
    free[0]
  );
}

/** With no seat in mind, the first friend to come is the host's partner. */
async function join(ctx: CommandContext, table: Table, wanted: SeatNumber = 2): Promise<TableView> {
  if (seatOf(table, ctx.player) !== undefined) return ownView(ctx, table);
  if (table.match) throw new Refusal("rematch_begun");
  const seat = freeSeat(table, ctx.player, wanted);
  if (seat === undefined) throw new Refusal("table_full");
  closeWhenIdle(ctx, table);
  return ownView(ctx, publish(ctx, await takeSeat(ctx, table, seat)));
}

async function tableWithCode(ctx: QueryContext, code: string): Promise<Table | undefined> {
  const id = await ctx.get(codes, code);
  return id === undefined ? undefined : ctx.get(tables, id);
}

/** Who is at the private table with a code, while it has a free seat. */
export async function waitingAt(ctx: QueryContext, code: string): Promise<string[] | undefined> {
  const table = await tableWithCode(ctx, code);
  if (!table || table.match) return undefined;
  const present = peopleAt(table).map(({ player }) => player);
  return present.length < table.players ? present : undefined;
}

export const openTable = command({
  name: "open_hokm_table",
  summary: "Opens a private table for friends to join, or starts a match against the computer.",
  route: "POST /v1/players/{id}/hokm/tables",
  access: "self",
  input: z.strictObject({
    mode: Mode.extract(["private", "computer"]),
    players: Players.default(4),
    target: z.literal(TARGETS).default(FULL_MATCH),
    strength: Strength.default("ordinary"),
  }),
  result: TableView,
  async run(ctx, terms) {
    const table = await takeSeat(ctx, emptyTable({ id: String(ctx.id), ...terms }), 0);
    return terms.mode === "computer" ? ownView(ctx, await begin(ctx, table)) : host(ctx, table);
  },
});

export const joinTable = command({
  name: "join_hokm_table",
  summary: "Takes a free seat at the private table with a code.",
  route: "POST /v1/players/{id}/hokm/joins",
  access: "self",
  input: z.strictObject({
    code: z
      .string()
      .max(32)
      .overwrite((typed) => texts.matchKey(typed).replaceAll(" ", "").toUpperCase())
      .describe("Case, spaces and dashes are ignored."),
  }),
  result: TableView,
  async run(ctx, { code }) {
    const table = await tableWithCode(ctx, code);
    if (!table) throw new Refusal("unknown_table_code", { code });
    return join(ctx, table);
  },
});

export const rematch = command({
  name: "rematch_hokm_table",
  summary: "Opens a rematch of a finished private table, or joins it, in the same seat.",
  route: "POST /v1/players/{id}/hokm/tables/{table}/rematch",
  access: "self",
  input: AtTable,
  result: TableView,
  async run(ctx, input) {
    const { table: last, seat } = await ownTable(ctx, input.table);
    if (last.mode !== "private" || !last.ending) throw new Refusal("no_rematch");
    const open = last.rematch === undefined ? undefined : await ctx.get(tables, last.rematch);
    if (open) return join(ctx, open, seat);

    // Whoever has moved on must not have this table put back on their screen.
    const people = peopleAt(last);
    const whereabouts = await ctx.getMany(
      visitors,
      people.map(({ player }) => player),
    );
    const staying = people.filter((_, index) => whereabouts[index]?.table === last.id);
    const awaited = bySeat((each) => {
      const [person, sitter] = [staying.find((one) => one.seat === each), last.seats[each]];
      return person && sitter ? { player: person.player, name: sitter.name } : null;
    });
    const { mode, players, target, strength } = last;
    const next = emptyTable({ id: String(ctx.id), mode, players, target, strength, awaited });
    const table = await takeSeat(ctx, next, seat);
    publish(ctx, { ...last, rematch: table.id }, staying);
    return host(ctx, table);
  },
});

export const readTable = query({
  name: "read_hokm_table",
  summary: "Reads a table as the player's own seat sees it.",
  route: "GET /v1/players/{id}/hokm/tables/{table}",
  access: "self",
  input: AtTable,
  result: TableView,
  async run(ctx, input) {
    const { table, seat } = await ownTable(ctx, input.table);
    return viewTable(ctx, table, seat);
  },
});

export const swapSeats = command({
  name: "swap_hokm_seats",
  summary: "Lets the host of a waiting table swap two seats.",
  route: "POST /v1/players/{id}/hokm/tables/{table}/swaps",
  access: "self",
  input: AtTable.extend({ from: Seat, to: Seat }),
  result: TableView,
  async run(ctx, { table: id, from, to }) {
    const table = await hostedTable(ctx, id);
    if (Math.max(from, to) >= table.players) {
      const field = from >= table.players ? "from" : "to";
      throw new Refusal("invalid_input", { field, cause: "this table has seats 0 and 1" });
    }
    const source = (seat: SeatNumber): SeatNumber =>
      seat === from ? to : seat === to ? from : seat;
    const seats = bySeat((seat) => table.seats[source(seat)]);
    const awaited = bySeat((seat) => table.awaited[source(seat)]);
    return ownView(ctx, publish(ctx, { ...table, seats, awaited }));
  },
});

export const startTable = command({
  name: "start_hokm_table",
  summary: "Lets the host start the match. Bots take the empty seats.",
  route: "POST /v1/players/{id}/hokm/tables/{table}/start",
  access: "self",
  input: AtTable,
  result: TableView,
  async run(ctx, input) {
    const table = await hostedTable(ctx, input.table);
    if (table.code) ctx.remove(codes, table.code);
    return ownView(ctx, await begin(ctx, table));
  },
});

async function declineRematch(ctx: CommandContext, { rematch: id }: Table): Promise<void> {
  const next = id === undefined ? undefined : await ctx.get(tables, id);
  if (next?.awaited.some((person) => person?.player === ctx.player)) {
    publish(ctx, withoutAwaited(next, ctx.player));
  }
}

export const leaveTable = command({
  name: "leave_hokm_table",
  summary: "Leaves a table before its match or after it. A host who leaves hands the table on.",
  route: "DELETE /v1/players/{id}/hokm/tables/{table}",
  access: "self",
  whileFrozen: true,
  input: AtTable,
  async run(ctx, input) {
    const { table, seat } = await ownTable(ctx, input.table);
    if (isInPlay(table)) throw new Refusal("match_begun");
    await standUp(ctx, table, ctx.player);
    if (table.ending) {
      await declineRematch(ctx, table);
      return {};
    }

    const heir = peopleAt(table).find(({ player }) => player !== ctx.player);
    const seats = bySeat((each) => (each === seat ? null : table.seats[each]));
    if (!heir) await clearAway(ctx, table);
    else
      publish(ctx, { ...table, seats, host: table.host === ctx.player ? heir.player : table.host });
    return {};
  },
});
