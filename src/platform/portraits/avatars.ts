// A member's avatar stands in for a picture of their own. It is served from here, so that no
// visitor's browser asks Discord.
import { avatarOf, effect, idOf, Refusal, schemas, z } from "guildhall/sdk";
import type { QueryContext, Subject } from "guildhall/sdk";
import { avatarUrlOf, members } from "../../chat/index.ts";
import { pathOfImage } from "./state.ts";

/** For each player, the address of their image, or of their avatar if they wear no picture. */
export async function imagesOf(
  ctx: QueryContext,
  keys: readonly string[],
  players: readonly (Subject | undefined)[],
): Promise<(string | undefined)[]> {
  const ids = keys.map(idOf);
  const stored = await ctx.getMany(members, ids);
  return ids.map((id, at) => {
    const [player, member] = [players[at], stored[at]];
    if (player?.image ?? player?.equipped.picture) return player.image;
    const url = member && avatarUrlOf(member);
    return url && pathOfImage(ctx.realm, id, "avatar.png", url);
  });
}

export const readAvatar = effect({
  name: "read_member_avatar",
  summary: "Gives the avatar of a player from Discord, 256 pixels square.",
  route: "GET /v1/players/{id}/avatar.png",
  access: "public",
  input: z.strictObject({
    v: z.string().max(64).optional().describe("Ignored. A new value gets past a cache."),
  }),
  result: schemas.Bytes,
  file: { mediaType: "image/png", maxAgeSeconds: 3600 },
  async run(ctx) {
    const png = await avatarOf(ctx);
    if (!png) throw new Refusal("unknown_image");
    return png;
  },
});
