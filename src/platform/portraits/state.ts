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
export function show(ctx: CommandContext, webp: string): Promise<void> {
  const search = new URLSearchParams({
    ...(ctx.realm !== DEFAULT_REALM && { realm: ctx.realm }),
    v: hash("sha256", webp, "base64url").slice(0, 12),
  });
  return ctx.updateSubject({ image: `/v1/players/${ctx.player}/image.webp?${search.toString()}` });
}
