import { z } from "zod";
import { find, idOf, levelOf, pageOf, PageRequest, query, Reference } from "../../engine/index.ts";
import { Refusal, type Board, type QueryContext, type Standing } from "../../engine/index.ts";

const Place = z.object({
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
function playersBoard({ content }: QueryContext, id: string): Board {
  const board = find(content.boards, "board", id);
  if (board.subject !== "player") throw new Refusal("unknown_board", { id });
  return board;
}

async function viewPlaces(ctx: QueryContext, standings: Standing[]): Promise<Place[]> {
  const players = await ctx.subjects(standings.map(({ subject }) => subject));
  return standings.flatMap(({ rank, subject, score }, index) => {
    const player = players[index];
    if (!player) return [];
    const { level } = levelOf(ctx.content.levels, player.stats.xp ?? 0);
    const { name, equipped, image } = player;
    return { rank, score, player: { id: idOf(subject), name, level, equipped, image } };
  });
}

export const readLeaderboard = query({
  name: "read_leaderboard",
  summary: "Lists a board from the top. Ties share a rank, and stand in order of player id.",
  route: "GET /v1/leaderboards/{board}",
  access: "member",
  input: PageRequest.extend({ board: Reference }),
  result: pageOf(Place),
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
  input: z.strictObject({ board: Reference }),
  result: z.object({ place: Place.nullable().describe("Null for a player with no score.") }),
  async run(ctx, { board }) {
    const standing = await ctx.standing(playersBoard(ctx, board));
    const [place = null] = await viewPlaces(ctx, standing ? [standing] : []);
    return { place };
  },
});
