// What a client sees.

import { schemas, z } from "guildhall/sdk";
import { DECK, SUITS } from "./rules/cards.ts";
import { LEAGUES, STRENGTHS } from "./rules/leagues.ts";
import { PHASES } from "./rules/match.ts";
import type { Phrase } from "./rules/phrases.ts";
import { PLAYERS, SEATS } from "./rules/seats.ts";
import type { SeatView } from "./rules/view.ts";

export const Card = z.literal(DECK);
export const Suit = z.enum(SUITS);
export const Seat = z.literal(SEATS);
export const Team = z.literal([0, 1]);
export const League = z.enum(LEAGUES);
export const Strength = z.enum(STRENGTHS);
export const Mode = z.enum(["ranked", "private", "computer", "daily"]);
export const Players = z.literal(PLAYERS);
export const Draw = z.object({ from: Seat, count: z.int(), suit: Suit });
const RankId = z.string().describe("A band of the realm's ladder `hokm_rating`.");
export const ByTeam = z.tuple([z.int(), z.int()]);
export const Plays = z.array(z.object({ seat: Seat, card: Card }));
export const Move = z.union([
  z.strictObject({ card: Card }),
  z.strictObject({ trump: Suit }),
  z.strictObject({ discard: z.array(Card) }),
  z.strictObject({ keep: z.boolean() }),
]);

export const TwoPlayerSight = z.object({
  burnt: z.array(Card).describe("The cards that the reader has seen and thrown away."),
  offered: Card.nullable().describe("The top card, while it is the reader's to keep or burn."),
});

export const four = <S extends z.ZodType>(one: S): z.ZodTuple<[S, S, S, S], null> =>
  z.tuple([one, one, one, one]);

export const RoundResult = z.object({
  hakem: Seat,
  winner: Team,
  tricks: ByTeam,
  points: z.int(),
  kot: z.boolean(),
});

const MatchView = z.object({
  seat: Seat,
  players: Players,
  turn: z.int().describe("A move names the turn that it answers."),
  phase: z.enum(PHASES),
  toAct: Seat.nullable(),
  target: z.int(),
  score: ByTeam.describe("By team. Seats 0 and 2 are team 0."),
  round: z.int(),
  rounds: z.int().nullable().describe("How many the daily deal has. Its `target` is 0."),
  draw: Draw.describe(
    "The first hakem got the last of `count` cards dealt round, the ace of `suit`.",
  ),
  hakem: Seat,
  trump: Suit.nullable(),
  hand: z.array(Card).describe("Empty for the hakem's partner until trump is named."),
  legal: z.array(Card),
  twoPlayer: TwoPlayerSight.extend({ stock: z.int() }).nullable(),
  cardsLeft: four(z.int()),
  tricks: ByTeam,
  trick: Plays,
  lastTrick: z.object({ plays: Plays, winner: Seat }).nullable(),
  roundResult: RoundResult.nullable(),
  winner: Team.nullable(),
}) satisfies z.ZodType<SeatView>;

export const Face = z.object({
  player: z.string().nullable().describe("Null for a bot."),
  name: z.string(),
  bot: z.boolean(),
  away: z.boolean().describe("A bot holds the seat until its player returns."),
  level: z.int().nullable(),
  rating: z.int(),
  rank: RankId,
  avatar: z.string().nullable().describe("An item's id, as `title` and `cardBack` are."),
  title: z.string().nullable(),
  cardBack: z.string().nullable(),
  image: z.string().nullable().describe("The path of the player's custom image, when it is on."),
});
export type Face = z.output<typeof Face>;

const Progress = z.object({ level: z.int(), into: z.int(), span: z.int().nullable() });
const Standing = z.object({ ...Progress.shape, rating: z.int(), rank: RankId });

export type Standing = z.output<typeof Standing>;

export const Reward = z.object({
  won: z.boolean(),
  counted: z.boolean().describe("Whether the match went into the player's stats."),
  coins: z.int().describe("The sum of the next three."),
  stake: z.int().describe("Negative when it was lost."),
  kotBonus: z.int(),
  achievementCoins: z.int(),
  xp: z.int(),
  rating: z.int().describe("The change."),
  before: Standing,
  after: Standing,
  unlocked: z.array(z.string()).describe("Achievements."),
  items: z.array(z.string()),
});
export type Reward = z.output<typeof Reward>;

export const Ending = z.object({
  winner: Team,
  forfeit: z.boolean(),
  kot: z.boolean().describe("The winners scored a kot, or the forfeit counts as one."),
  shutout: z.boolean(),
});

export const Vote = z.object({ by: Seat, expiresAt: schemas.Instant });

export const TableView = z.object({
  id: z.string(),
  version: z.int().describe("Of two views of one table, the higher is the newer."),
  now: schemas.Instant.describe("The server's time, to count deadlines from."),
  mode: Mode,
  status: z.enum(["waiting", "playing", "over"]),
  league: League.nullable(),
  stake: z.int(),
  target: z.int(),
  strength: Strength,
  code: z.string().nullable().describe("While a private table waits."),
  host: Seat.nullable(),
  seat: Seat.describe("The reader's."),
  players: Players.describe("Two players have seats 0 and 1."),
  seats: four(Face.nullable()),
  awaited: four(z.string().nullable()).describe("At a rematch, the names of those still to come."),
  match: MatchView.nullable(),
  deadline: schemas.Instant.nullable().describe("When the person to act runs out of time."),
  turnSeconds: z.number().nullable(),
  forfeit: Vote.nullable().describe("An open vote of the reader's own team."),
  ending: Ending.nullable(),
  reward: Reward.nullable(),
  dailyScore: z.int().nullable().describe("At the daily deal, the score so far."),
  rematch: z.boolean().describe("Someone at this finished table has opened a rematch."),
});
export type TableView = z.output<typeof TableView>;

export const TableId = z.string().regex(/^\d{1,16}$/, "a table's id is a number");

export const QueueView = z.object({
  league: League,
  since: schemas.Instant,
  botsAt: schemas.Instant,
});
export type QueueView = z.output<typeof QueueView>;

export const Whereabouts = z.object({
  queue: QueueView.nullable(),
  table: TableView.nullable().describe("A finished table stays until the player leaves it."),
});
export type Whereabouts = z.output<typeof Whereabouts>;

export const Online = z.object({ total: z.int(), people: z.int(), bots: z.int() });
export type Online = z.output<typeof Online>;

export const RecordView = z.object({
  name: z.string(),
  ...Standing.shape,
  place: z.int().nullable().describe("On the board `hokm_rating`."),
  bestRating: z.int(),
  games: z.int(),
  wins: z.int(),
  losses: z.int(),
  abandoned: z
    .int()
    .describe("The losses that are not among `games`: forfeits that did not count."),
  kots: z.int(),
  shutouts: z.int(),
  streak: z.int(),
  bestStreak: z.int(),
  tricks: z.int(),
  rounds: z.int(),
  hakemRounds: z.int(),
});
export type RecordView = z.output<typeof RecordView>;

export const LobbyView = z.object({
  now: schemas.Instant,
  online: Online,
  record: RecordView,
  coins: z.int(),
  topUp: z.int().describe("The coins that joining a queue would add first."),
  unrankedLeft: z.int().describe("How many more unranked matches to 7 count today."),
  leagues: z.array(
    z.object({
      id: League,
      name: z.string(),
      stake: z.int(),
      level: z.int(),
      xpFactor: z.number(),
      bots: Strength,
      unlocked: z.boolean(),
      affordable: z.boolean(),
      waiting: z.int(),
    }),
  ),
  ...Whereabouts.shape,
});
export type LobbyView = z.output<typeof LobbyView>;

type SeatNumber = z.output<typeof Seat>;

/** The socket's notices, by type. */
export type HokmNotices = {
  hokm_table: TableView;
  /** The player waits in a queue, or with a null queue waits no longer. */
  hokm_queue: { queue: QueueView | null; dropped?: "insufficient_funds" | "stale" };
  /** The player is no longer at a table: they left it, or it closed before it began. */
  hokm_left: { table: string };
  hokm_sticker: { table: string; seat: SeatNumber; pack: string; sticker: string };
  hokm_phrase: { table: string; seat: SeatNumber; phrase: Phrase };
  /** A review has moved on. With a total of 0 it has failed, and may be asked for again. */
  hokm_review: { match: string; done: number; total: number };
  forfeit: { table: string; seat: SeatNumber; status: "asked" | "declined" | "forfeited" };
};
