import { defineDocument, Refusal, texts, timesAt, z, type CommandContext } from "guildhall/sdk";
import type { QueryContext } from "guildhall/sdk";
import type { Match } from "./rules/match.ts";
import { SEATS } from "./rules/seats.ts";
import { Card, Draw, Ending, Face, four, League, Mode, Reward } from "./schemas.ts";
import { RoundResult, Seat, Strength, Suit, Vote } from "./schemas.ts";

export const ESCROW = "escrow:hokm";
export const PLAYING_LIST = "hokm_playing";
export const SEEN_LIST = "hokm_seen";

/** The tables that show a player, also after they have got up. */
export const tablesOf = (player: string): string => `hokm_tables:${player}`;

const Trick = z.object({ leader: Seat, cards: z.array(Card) });

const StoredMatch: z.ZodType<Match> = z.object({
  target: z.int(),
  turn: z.int(),
  draw: Draw,
  results: z.array(RoundResult),
  round: z.object({
    hakem: Seat,
    trump: Suit.nullable(),
    hands: four(z.array(Card)),
    stock: z.array(Card),
    taken: z.array(Trick.extend({ winner: Seat })),
    trick: Trick,
  }),
});

const Locale = z.enum(texts.LOCALES);

const Sitter = Face.omit({ bot: true, away: true, rank: true }).extend({
  name: z.record(Locale, z.string()),
  /** The language in which this seat reads the bots' names. */
  locale: Locale,
  /** Turns missed in a row. */
  missed: z.int(),
});
export type Sitter = z.output<typeof Sitter>;

const OpenVote = Vote.extend({ expiresAt: z.number() }).nullable();

const Table = z.object({
  id: z.string(),
  version: z.int(),
  mode: Mode,
  league: League.nullable(),
  stake: z.int(),
  target: z.int(),
  strength: Strength,
  code: z.string().nullable(),
  host: z.string().nullable(),
  seats: four(Sitter.nullable()),
  match: StoredMatch.nullable(),
  deadline: z.number().nullable(),
  /** By team. */
  votes: z.tuple([OpenVote, OpenVote]),
  ending: Ending.nullable(),
  rewards: four(Reward.nullable()),
  /** The id of the table that follows this one. */
  rematch: z.string().optional(),
});
export type Table = z.output<typeof Table>;
export type RunningTable = Table & { match: Match };

export const isInPlay = (table: Table): table is RunningTable =>
  table.match !== null && table.ending === null;

export const tables = defineDocument({
  kind: "hokm_table",
  version: 1,
  correctClock: timesAt({ instants: ["deadline", "votes.*.expiresAt"] }),
  schema: Table,
  listings: (table) =>
    [
      ...(isInPlay(table) ? [PLAYING_LIST] : []),
      ...peopleAt(table).map(({ player }) => tablesOf(player)),
    ].map((list) => [list, 0]),
});

/** The id of the waiting table that a code opens. */
export const codes = defineDocument({ kind: "hokm_code", version: 1, schema: z.string() });

const Waiter = z.object({
  player: z.string(),
  rating: z.int(),
  since: z.number(),
  locale: Locale,
});
export type Waiter = z.output<typeof Waiter>;

/** By league, oldest first. */
export const queues = defineDocument({
  kind: "hokm_queue",
  version: 1,
  correctClock: timesAt({ instants: ["*.since"] }),
  schema: z.array(Waiter),
});

const Visitor = z.object({
  table: z.string().nullable(),
  queue: League.nullable(),
  seenAt: z.number().optional(),
  /** The number of a day, as are `unranked.day` and `wins.day`. */
  toppedUpOn: z.int().optional(),
  unranked: z.object({ day: z.int(), count: z.int() }).optional(),
  /** The ranked wins against people, on the last day that had one. */
  wins: z.object({ day: z.int(), beaten: z.array(z.string()), unproven: z.int() }).optional(),
});
export type Visitor = z.output<typeof Visitor>;

export const visitors = defineDocument({
  kind: "hokm_player",
  version: 1,
  correctClock: timesAt({ instants: ["seenAt"], days: ["toppedUpOn", "unranked.day", "wins.day"] }),
  schema: Visitor,
  listings: ({ seenAt }) => (seenAt === undefined ? [] : [[SEEN_LIST, -seenAt]]),
});

export const visitorOf = async (ctx: QueryContext, player = ctx.player): Promise<Visitor> =>
  (await ctx.get(visitors, player)) ?? { table: null, queue: null };

export async function amendVisitor(
  ctx: CommandContext,
  player: string,
  changes: Partial<Visitor>,
): Promise<void> {
  ctx.put(visitors, player, { ...(await visitorOf(ctx, player)), ...changes });
}

/** A change of time zone can put the last match on a later date than today. */
export const unrankedToday = (ctx: QueryContext, { unranked }: Visitor): number =>
  unranked && unranked.day >= ctx.today.number ? unranked.count : 0;

type SeatNumber = z.output<typeof Seat>;

export const peopleAt = ({ seats }: Table): { seat: SeatNumber; player: string }[] =>
  SEATS.flatMap((seat) => {
    const player = seats[seat]?.player;
    return player ? { seat, player } : [];
  });

export const seatOf = (table: Table, player: string | null): SeatNumber | undefined =>
  peopleAt(table).find((person) => person.player === player)?.seat;

/** To anyone without a seat at it, a table does not exist. */
export async function ownTable(
  ctx: QueryContext,
  id: string,
): Promise<{ table: Table; seat: SeatNumber }> {
  const table = await ctx.get(tables, id);
  const seat = table && seatOf(table, ctx.player);
  if (!table || seat === undefined) throw new Refusal("unknown_table");
  return { table, seat };
}

export async function ownMatch(
  ctx: QueryContext,
  id: string,
): Promise<{ table: RunningTable; seat: SeatNumber }> {
  const { table, seat } = await ownTable(ctx, id);
  if (!isInPlay(table)) throw new Refusal("match_not_running");
  return { table, seat };
}

export function amendSitter<T extends Table>(
  table: T,
  seat: SeatNumber,
  changes: Partial<Sitter>,
): T {
  const sitter = table.seats[seat];
  return { ...table, seats: table.seats.with(seat, sitter && { ...sitter, ...changes }) };
}
