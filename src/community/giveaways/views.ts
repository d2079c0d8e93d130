import { FORMER_PLAYER, playerKey, schemas, toInstant, z, type QueryContext } from "guildhall/sdk";
import { isPrize, STATUSES, type Giveaway } from "./state.ts";

export const GiveawayView = z.object({
  id: z.int(),
  name: z.string(),
  gives: schemas.Bundle.describe("To each winner."),
  prize: z.boolean().describe("Staff hand it over."),
  places: z.int().describe("How many win."),
  endsAt: schemas.Instant,
  status: z.enum(STATUSES),
  entrants: z.int(),
  winners: z.array(z.object({ id: z.string(), name: z.string() })),
  redrawable: z.boolean(),
});
export type GiveawayView = z.output<typeof GiveawayView>;

export async function viewGiveaway(ctx: QueryContext, giveaway: Giveaway): Promise<GiveawayView> {
  const ids = giveaway.winners.filter(({ replaced }) => !replaced).map(({ player }) => player);
  const players = await ctx.subjects(ids.map(playerKey));
  return {
    ...giveaway,
    prize: isPrize(giveaway),
    endsAt: toInstant(giveaway.endsAt),
    winners: ids.map((id, at) => ({ id, name: players[at]?.name ?? FORMER_PLAYER[ctx.locale] })),
    redrawable: giveaway.status === "ended" && !giveaway.closed,
  };
}
