import { defineDocument, texts, z, type CommandContext, type QueryContext } from "guildhall/sdk";

export const Device = z.object({
  player: z.string(),
  endpoint: z.string(),
  keys: z.object({ p256dh: z.string(), auth: z.string() }),
  locale: z.enum(texts.LOCALES),
});
export type Device = z.output<typeof Device>;

export const ALL_DEVICES = "push_devices";

/** By a digest of the endpoint, so that a browser which two players share is told once. */
export const devices = defineDocument({
  kind: "push_device",
  version: 1,
  schema: Device,
  listings: () => [[ALL_DEVICES, 0]],
});

/** The ids of a player's devices, newest first. A list would miss those of the same batch. */
export const deviceIds = defineDocument({
  kind: "push_device_ids",
  version: 1,
  schema: z.array(z.string()),
});

/** Leaves out those that were dropped since, or taken over by another player. */
export async function devicesOf(
  ctx: QueryContext,
  player = ctx.player,
): Promise<(Device & { id: string })[]> {
  const ids = (await ctx.get(deviceIds, player)) ?? [];
  const found = await ctx.getMany(devices, ids);
  return ids.flatMap((id, index) =>
    found[index]?.player === player ? { ...found[index], id } : [],
  );
}

export async function dropDevices(ctx: CommandContext, player = ctx.player): Promise<void> {
  for (const { id } of await devicesOf(ctx, player)) ctx.remove(devices, id);
  ctx.remove(deviceIds, player);
}

export const Bulletin = z.object({
  /** The keys of two messages, which share the parameters. */
  title: z.string(),
  body: z.string(),
  params: z.record(z.string(), z.union([z.string(), z.number()])),
  /** The page of the web app that a tap opens. */
  path: z.string(),
  /** From this moment it is no longer worth telling. */
  until: z.number(),
});
export type Bulletin = z.output<typeof Bulletin>;

/** The latest of each topic. The command that sent it gives it its number. */
export const bulletins = defineDocument({
  kind: "push_bulletin",
  version: 1,
  schema: Bulletin.extend({ number: z.int() }),
});
