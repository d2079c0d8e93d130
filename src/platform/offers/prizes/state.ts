import { defineDocument, schemas, timesAt, z, type QueryContext } from "guildhall/sdk";
import { Receipt } from "../sales.ts";

export const OUTCOMES = ["delivered", "refunded"] as const;
export type Outcome = (typeof OUTCOMES)[number];

const Prize = z.object({
  id: z.string(),
  /** The command that queued it. */
  order: z.int(),
  at: z.number(),
  player: z.string(),
  name: z.string(),
  emoji: z.string().optional(),
  /** Left out of one that was won. */
  receipt: Receipt.optional(),
  /** It lies in `PRIZE_ESCROW` while the prize waits. */
  paid: schemas.Amounts,
  /** It is given with the prize. */
  gives: schemas.Bundle,
  status: z.enum(["waiting", ...OUTCOMES]),
});
export type Prize = z.output<typeof Prize>;

export const PRIZE_ESCROW = "escrow:built_in_prizes";
export const WAITING_PRIZES = "built_in_waiting_prizes";
export const prizesOf = (player: string): string => `built_in_prizes_of:${player}`;
export const prizesAwaitedBy = (player: string): string => `built_in_prizes_awaited_by:${player}`;

/** Something that staff hand over. The queue has the oldest first, and a player's list the newest. */
export const prizes = defineDocument({
  kind: "built_in_staff_prize",
  version: 1,
  schema: Prize,
  correctClock: timesAt({ instants: ["at"] }),
  listings({ order, player, status }) {
    const own = [prizesOf(player), -order] as const;
    if (status !== "waiting") return [own];
    return [own, [WAITING_PRIZES, order], [prizesAwaitedBy(player), order]];
  },
});

export const prizesIn = async (ctx: QueryContext, list: string): Promise<Prize[]> =>
  (await ctx.getMany(prizes, await ctx.listAll(list))).filter((prize) => prize !== undefined);
