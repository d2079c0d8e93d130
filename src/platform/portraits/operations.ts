import { command, effect, query, readPlayer, Refusal, schemas, z } from "guildhall/sdk";
import type { CommandContext } from "guildhall/sdk";
import { requireHigherRole } from "../../engine/index.ts";
import { develop } from "./develop.ts";
import { BYTE_LIMIT } from "./rules/limits.ts";
import { portraitSettings } from "./settings.ts";
import { images, mayUpload, show } from "./state.ts";

export const readImage = query({
  name: "read_image",
  summary: "Tells whether a player may upload an image, and what is stored.",
  route: "GET /v1/players/{id}/image",
  access: "self",
  result: z.object({
    mayUpload: z.boolean(),
    level: z.int().describe("The level from which a player who is not premium may."),
    shown: z.boolean(),
    stored: z.string().nullable().describe("A data URL, since a hidden image has no address."),
  }),
  async run(ctx) {
    const stored = await ctx.get(images, ctx.player);
    return {
      mayUpload: await mayUpload(ctx),
      level: ctx.settings(portraitSettings).level,
      shown: (await ctx.subject()).image !== undefined,
      stored: stored ? `data:image/webp;base64,${stored.webp}` : null,
    };
  },
});

const keepImage = command({
  name: "keep_image",
  summary: "Stores an image that was made fit to show, and shows it.",
  access: "self",
  input: z.strictObject({ webp: z.string() }),
  async run(ctx, { webp }) {
    ctx.put(images, ctx.player, { webp });
    await show(ctx, webp);
    return {};
  },
});

const checkMayUpload = query({
  name: "check_may_upload_image",
  summary: "Refuses a player who may not upload an image.",
  access: "self",
  async run(ctx) {
    if ((await ctx.subject()).frozen) throw new Refusal("frozen");
    if (await mayUpload(ctx)) return {};
    throw new Refusal("image_locked", { level: ctx.settings(portraitSettings).level });
  },
});

export const uploadImage = effect({
  name: "upload_image",
  summary: "Makes a PNG, JPEG or WebP the player's picture. The body is the file.",
  route: "PUT /v1/players/{id}/image",
  access: "self",
  upload: { field: "file", maxBytes: BYTE_LIMIT, check: checkMayUpload },
  input: z.strictObject({ file: z.instanceof(Uint8Array) }),
  result: z.object({ image: z.string().nullable().describe("Its address, as the player has it.") }),
  async run(ctx, { file }) {
    await ctx.call(checkMayUpload, {});
    await ctx.call(keepImage, { webp: (await develop(file)).toString("base64") });
    return ctx.call(readPlayer, {});
  },
});

export const showImage = command({
  name: "show_image",
  summary: "Shows or hides the player's image. A hidden one stays stored.",
  route: "PUT /v1/players/{id}/image/visibility",
  access: "self",
  input: z.strictObject({ shown: z.boolean() }),
  async run(ctx, { shown }) {
    const stored = await ctx.get(images, ctx.player);
    if (!stored) throw new Refusal("no_image");
    await (shown ? show(ctx, stored.webp) : ctx.updateSubject({ image: undefined }));
    return {};
  },
});

async function deleteImage(ctx: CommandContext): Promise<Record<string, never>> {
  if (!(await ctx.get(images, ctx.player))) throw new Refusal("no_image");
  ctx.remove(images, ctx.player);
  await ctx.updateSubject({ image: undefined });
  const { kind, id } = ctx.caller;
  if (kind !== "player" || id !== ctx.player) ctx.notify(ctx.player, "image_removed", {});
  return {};
}

export const removeImage = command({
  name: "remove_image",
  summary: "Deletes a player's image. When a key does it, the player is told.",
  route: "DELETE /v1/players/{id}/image",
  access: "self",
  whileFrozen: true,
  run: deleteImage,
});

export const takeDownImage = command({
  name: "take_down_image",
  summary: "Deletes a player's image, and tells them.",
  route: "DELETE /v1/staff/players/{id}/image",
  access: "staff",
  role: "moderator",
  input: z.strictObject({ reason: schemas.StaffReason }),
  run: (ctx) => requireHigherRole(ctx).then(() => deleteImage(ctx)),
});

export const readShownImage = query({
  name: "read_shown_image",
  summary: "Reads a player's image as WebP in base64; null unless one is shown.",
  access: "public",
  result: z.string().nullable(),
  async run(ctx) {
    if ((await ctx.subject()).image === undefined) return null;
    return (await ctx.get(images, ctx.player))?.webp ?? null;
  },
});

export const readImageFile = effect({
  name: "read_image_file",
  summary: "Gives a player's image, 512 pixels square, while it is shown.",
  route: "GET /v1/players/{id}/image.webp",
  access: "public",
  input: z.strictObject({
    v: z.string().max(64).optional().describe("Ignored. A new value gets past a cache."),
  }),
  result: schemas.Bytes,
  file: { mediaType: "image/webp", maxAgeSeconds: 3600 },
  async run(ctx) {
    const webp = await ctx.call(readShownImage, {});
    if (webp === null) throw new Refusal("unknown_image");
    return Buffer.from(webp, "base64");
  },
});
