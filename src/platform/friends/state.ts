import { defineDocument, playerKey, Refusal, timesAt, z } from "guildhall/sdk";
import type { CommandContext, QueryContext } from "guildhall/sdk";
import { playerWithIdOrCode } from "../../chat/index.ts";
import { has, NO_CIRCLE, type Circle, type Side } from "./rules/circle.ts";

const Tie = z.object({ id: z.string(), at: z.number() });
const Invitation = z.object({
  game: z.string(),
  place: z.string(),
  at: z.number(),
  dismissed: z.boolean().optional(),
});

/** By player id. */
export const circles = defineDocument<Circle>({
  kind: "built_in_friend_circle",
  version: 1,
  schema: z.object({
    friends: z.array(Tie.extend({ invitation: Invitation.optional() })),
    received: z.array(Tie),
    sent: z.array(Tie),
    blocked: z.array(Tie),
  }),
  correctClock: timesAt({
    instants: ["friends.*.at", "friends.*.invitation.at", "received.*.at", "sent.*.at"],
  }),
});

export const circleOf = async (ctx: QueryContext, player = ctx.player): Promise<Circle> =>
  (await ctx.get(circles, player)) ?? NO_CIRCLE;

export function storeCircle(ctx: CommandContext, player: string, circle: Circle): void {
  const { friends, received, sent, blocked } = circle;
  if ([friends, received, sent, blocked].flat().length === 0) ctx.remove(circles, player);
  else ctx.put(circles, player, circle);
}

/** For a feature through which one player reaches another. It should drop the message, and not say so. */
export const hasBlocked = async (
  ctx: QueryContext,
  player: string,
  sender: string,
): Promise<boolean> => has((await circleOf(ctx, player)).blocked, sender);

export async function sideOf(ctx: QueryContext, id = ctx.player): Promise<Side> {
  const { name } = await ctx.subject(playerKey(id));
  return { id, name, circle: await circleOf(ctx, id) };
}

export async function findPlayer(ctx: QueryContext, idOrCode: string): Promise<string> {
  const id = await playerWithIdOrCode(ctx, idOrCode);
  if (id === undefined) throw new Refusal("unknown_player", { id: idOrCode.slice(0, 64) });
  return id;
}
