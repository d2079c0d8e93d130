import { find, idOf, levelOf, paging, query, Refusal, schemas, toInstant, z } from "guildhall/sdk";
import type { Board, QueryContext, Standing } from "guildhall/sdk";
import { boardPeriodOf, isPeriodic, periodResults, PERIODS } from "../../engine/index.ts";
import { imagesOf } from "../portraits/index.ts";
import { groupPlaces } from "./rules/prizes.ts";

/** A board may pay 1,000 places, which are too many to load for each read. */
const WINNERS_SHOWN = 100;

export const Place = z.object({
  rank: z.int(),
  player: z.object({
    id: z.string(),
    name: z.string(),
    level: z.int(),
    equipped: z.record(z.string(), z.string()),
    image: z.string().optional(),
  }),
  score: z.number(),
});
export type Place = z.output<typeof Place>;

/** A group's board is served by its own feature, which knows how to show a group. */
export function playersBoard({ content }: QueryContext, id: string): Board {
  const board = find(content.boards, "board", id);
  if (board.subject !== "player") throw new Refusal("unknown_board", { id });
  return board;
}

export async function viewPlaces(ctx: QueryContext, standings: Standing[]): Promise<Place[]> {
  const keys = standings.map(({ subject }) => subject);
  const players = await ctx.subjects(keys);
  const images = await imagesOf(ctx, keys, players);
  return standings.flatMap(({ rank, subject, score }, index) => {
    const player = players[index];
    if (!player) return [];
    const { level } = levelOf(ctx.content.levels, player.stats.xp ?? 0);
    const { name, equipped } = player;
    const image = images[index];
    return { rank, score, player: { id: idOf(subject), name, level, equipped, image } };
  });
}

export const readLeaderboard = query({
  name: "read_leaderboard",
  summary: "Lists a board from the top. Ties share a rank, and stand in order of player id.",
  route: "GET /v1/leaderboards/{board}",
  access: "member",
  input: paging.Request.extend({ board: schemas.Reference }),
  result: paging.pageOf(Place),
  async run(ctx, { board, ...page }) {
    const { data, next } = await ctx.standings(playersBoard(ctx, board), page);
    return { data: await viewPlaces(ctx, data), next };
  },
});

export const readPlace = query({
  name: "read_place",
  summary: "Reads one player's place on a board.",
  route: "GET /v1/players/{id}/leaderboards/{board}",
  access: "member",
  input: z.strictObject({ board: schemas.Reference }),
  result: z.object({ place: Place.nullable().describe("Null for a player with no score.") }),
  async run(ctx, { board }) {
    const standing = await ctx.standing(playersBoard(ctx, board));
    const [place = null] = await viewPlaces(ctx, standing ? [standing] : []);
    return { place };
  },
});

const PeriodView = z.object({
  every: z.enum(PERIODS).nullable().describe("Null for a board that runs once."),
  endsAt: schemas.Instant.nullable().describe("Null once it has ended for good."),
  prizes: z
    .array(schemas.Amounts)
    .describe("The fixed money of each place. A tie splits the prizes of the places it fills."),
  places: z
    .array(z.object({ from: z.int(), to: z.int(), gives: schemas.Bundle }))
    .describe("The whole prize of each place, with equal neighbours joined."),
  last: z
    .object({
      endedAt: schemas.Instant,
      winners: z
        .array(Place.extend({ prize: schemas.Amounts, gives: schemas.Bundle }))
        .describe(`The first ${WINNERS_SHOWN}.`),
    })
    .nullable()
    .describe("The last period in which anyone scored."),
});
export type PeriodView = z.output<typeof PeriodView>;

async function viewLastPeriod(ctx: QueryContext, { id }: Board): Promise<PeriodView["last"]> {
  const last = await ctx.get(periodResults, id);
  if (!last) return null;
  const shown = last.winners.slice(0, WINNERS_SHOWN);
  const prizes = new Map(shown.map((winner) => [idOf(winner.subject), winner]));
  const places = await viewPlaces(ctx, shown);
  return {
    endedAt: toInstant(last.endedAt),
    winners: places.map((place) => {
      const { prize = {}, gives = prize } = prizes.get(place.player.id) ?? {};
      return { ...place, prize, gives };
    }),
  };
}

export const readPeriod = query({
  name: "read_board_period",
  summary: "Tells when a board's period ends, what it pays, and who won the last one.",
  route: "GET /v1/leaderboards/{board}/period",
  access: "member",
  input: z.strictObject({ board: schemas.Reference }),
  result: z.object({ period: PeriodView.nullable().describe("Null for a board that never ends.") }),
  async run(ctx, input) {
    const board = playersBoard(ctx, input.board);
    if (!isPeriodic(board)) return { period: null };
    const running = boardPeriodOf(ctx.content, board, ctx.now);
    return {
      period: {
        every: board.every ?? null,
        endsAt: running ? toInstant(running.endsAt) : null,
        prizes: board.prizes ?? [],
        places: groupPlaces(board.gives ?? []),
        last: await viewLastPeriod(ctx, board),
      },
    };
  },
});
