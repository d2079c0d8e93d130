import { defineDocument, Refusal, texts, timesAt, z, type CommandContext } from "guildhall/sdk";
import type { QueryContext } from "guildhall/sdk";
import type { Match } from "./rules/match.ts";
import { bySeat, SEATS } from "./rules/seats.ts";
import { Card, Draw, Ending, Face, four, League, Mode, Players, Plays, Reward } from "./schemas.ts";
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
    players: Players,
    hakem: Seat,
    trump: Suit.nullable(),
    hands: four(z.array(Card)),
    stock: z.array(Card),
    burnt: Plays,
    taken: z.array(Trick.extend({ winner: Seat })),
    trick: Trick,
  }),
  record: z.array(z.string()).optional(),
  decks: z.array(z.string()).optional(),
});

const Locale = z.enum(texts.LOCALES);
export const Name = z.record(Locale, z.string());

export const Sitter = Face.omit({ bot: true, away: true, rank: true }).extend({
  name: Name,
  /** The language in which this seat reads the bots' names. */
  locale: Locale,
  /** Turns missed in a row. */
  missed: z.int(),
});
export type Sitter = z.output<typeof Sitter>;

const OpenVote = Vote.extend({ expiresAt: z.number() }).nullable();

/** The day of a daily deal, and what makes its bots answer everyone alike. */
export const DailyTerms = z.object({ day: z.int(), seed: z.int(), samples: z.int() });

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
  players: Players,
  seats: four(Sitter.nullable()),
  /** At a rematch that waits, the people of the last match who have not come yet. */
  awaited: four(z.object({ player: z.string(), name: Name }).nullable()),
  daily: DailyTerms.nullable(),
  match: StoredMatch.nullable(),
  /** The turns that a bot played for a person. */
  missed: z.array(z.int()),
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

export const NOBODY_AWAITED: Table["awaited"] = [null, null, null, null];

export const withoutAwaited = (table: Table, player: string): Table => ({
  ...table,
  awaited: bySeat((seat) => (table.awaited[seat]?.player === player ? null : table.awaited[seat])),
});

export const tables = defineDocument({
  kind: "hokm_table",
  version: 2,
  upgrade(data) {
    const { match, ...table } = data as Table;
    return {
      ...{ ...table, players: 4, awaited: NOBODY_AWAITED, daily: null, missed: [] },
      match: match && { ...match, round: { ...match.round, players: 4, burnt: [] } },
    };
  },
  correctClock: timesAt({ instants: ["deadline", "votes.*.expiresAt"], days: ["daily.day"] }),
  schema: Table,
  listings: (table) =>
    [
      ...(isInPlay(table) ? [PLAYING_LIST] : []),
      ...peopleAt(table).map(({ player }) => tablesOf(player)),
      ...table.awaited.flatMap((person) => (person ? tablesOf(person.player) : [])),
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
  /** The number of a day, as is each `day` below. */
  toppedUpOn: z.int().optional(),
  unranked: z.object({ day: z.int(), count: z.int() }).optional(),
  /** The ranked wins against people, on the last day that had one. */
  wins: z.object({ day: z.int(), beaten: z.array(z.string()), unproven: z.int() }).optional(),
  /** The last daily deal that they began. It has no score until it ends. */
  daily: z.object({ day: z.int(), table: z.string(), score: z.int().nullable() }).optional(),
});
export type Visitor = z.output<typeof Visitor>;

export const visitors = defineDocument({
  kind: "hokm_player",
  version: 1,
  correctClock: timesAt({
    instants: ["seenAt"],
    days: ["toppedUpOn", "unranked.day", "wins.day", "daily.day"],
  }),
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
