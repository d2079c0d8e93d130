import { query, z, type QueryContext } from "guildhall/sdk";
import { ACTIVITY_XP, MESSAGES, VOICE_MINUTES, WEEK_BOARD } from "./content.ts";
import { progressAt, xpOf } from "./xp.ts";

export const ActivityView = z.object({
  id: z.string(),
  name: z.string(),
  xp: z.int().describe("The lifetime total."),
  level: z.int().describe("From 0. It is apart from the games' level."),
  levelProgress: z.object({ into: z.int(), span: z.int().nullable() }),
  rank: z.int().nullable().describe("On the board of all time; null before the first XP."),
  week: z.object({ xp: z.int(), rank: z.int().nullable() }),
  messages: z.int().describe("Those that earned XP."),
  voiceMinutes: z.int(),
});
export type ActivityView = z.output<typeof ActivityView>;

async function placeOn(
  ctx: QueryContext,
  id: string,
): Promise<{ xp: number; rank: number | null }> {
  const board = ctx.content.boards.get(id);
  const standing = board && (await ctx.standing(board));
  return { xp: standing?.score ?? 0, rank: standing?.rank ?? null };
}

export const readActivity = query({
  name: "read_activity",
  summary: "Reads the XP and the level that a player has from chatting and talking.",
  route: "GET /v1/players/{id}/activity",
  access: "member",
  result: ActivityView,
  async run(ctx) {
    const player = await ctx.subject();
    const xp = xpOf(player);
    const { level, into, span } = progressAt(ctx, xp);
    return {
      id: ctx.player,
      name: player.name,
      xp,
      level,
      levelProgress: { into, span },
      rank: (await placeOn(ctx, ACTIVITY_XP)).rank,
      week: await placeOn(ctx, WEEK_BOARD),
      messages: player.stats[MESSAGES] ?? 0,
      voiceMinutes: player.stats[VOICE_MINUTES] ?? 0,
    };
  },
});
