// Members' avatars as pictures, for what is drawn or served here.
import { z } from "zod";
import { query, type EffectContext, type Port } from "../engine/index.ts";
import { memberOf } from "./members.ts";

/** Gives a square PNG of 256 pixels, or undefined. It never throws. */
export type FetchAvatar = (url: string) => Promise<Uint8Array | undefined>;

/** Provided by the surface whose addresses these are. */
export const AVATARS: Port<FetchAvatar> = { name: "avatars" };

export const findAvatar = query({
  name: "find_member_avatar",
  summary: "Reads the address of a member's avatar.",
  access: "system",
  input: z.strictObject({ player: z.string() }),
  result: z.string().optional(),
  run: async (ctx, { player }) => (await memberOf(ctx, player))?.avatarUrl,
});

/** A member's avatar as a PNG of 256 by 256. Undefined if they have none, or it cannot be had now. */
export async function avatarOf(
  ctx: EffectContext,
  player = ctx.player,
): Promise<Uint8Array | undefined> {
  const url = await ctx.callAsServer(findAvatar, { player });
  return url === undefined ? undefined : ctx.engine.port(AVATARS)?.(url);
}
