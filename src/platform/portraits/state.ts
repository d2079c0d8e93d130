import { hash } from "node:crypto";
import { defineDocument, levelOf, z, type CommandContext, type QueryContext } from "guildhall/sdk";
import { DEFAULT_REALM, isPremium } from "../../engine/index.ts";
import { portraitSettings } from "./settings.ts";

/** By player. It is shown while the player's `image` holds its address. */
export const images = defineDocument({
  kind: "portrait",
  version: 1,
  schema: z.object({ webp: z.string().describe("In base64.") }),
});

export async function mayUpload(ctx: QueryContext): Promise<boolean> {
  const { content } = ctx;
  const player = await ctx.subject();
  return (
    isPremium(ctx, player) ||
    levelOf(content.levels, player.stats.xp ?? 0).level >= ctx.settings(portraitSettings).level
  );
}

/** The address changes with the image, so that no cache shows an old one. */
export function pathOfImage(realm: string, player: string, file: string, source: string): string {
  const search = new URLSearchParams({
    ...(realm !== DEFAULT_REALM && { realm }),
    v: hash("sha256", source, "base64url").slice(0, 12),
  });
  return `/v1/players/${player}/${file}?${search.toString()}`;
}

export const show = (ctx: CommandContext, webp: string): Promise<void> =>
  ctx.updateSubject({ image: pathOfImage(ctx.realm, ctx.player, "image.webp", webp) });
