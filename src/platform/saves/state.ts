import { defineDocument, timesAt, z, type CommandContext } from "guildhall/sdk";

const SlotSummary = z.object({
  slot: z.string(),
  revision: z.int(),
  bytes: z.int(),
  savedAt: z.number(),
});

const Slots = z.object({
  slots: z.array(SlotSummary),
  /** New slots count on from here, so that a revision read before a deletion never fits again. */
  highestDeleted: z.int(),
  /** How much was saved in the minute that began at `since`. */
  written: z.object({ since: z.number(), bytes: z.int() }),
});

export const NO_SLOTS: z.output<typeof Slots> = {
  slots: [],
  highestDeleted: 0,
  written: { since: 0, bytes: 0 },
};

/** By the player's id. */
export const saveSlots = defineDocument({
  kind: "built_in_cloud_save_slots",
  version: 1,
  schema: Slots,
  correctClock: timesAt({ instants: ["written.since"] }),
});

/** How many saves the realm holds. Counting slots and not bytes means that no save is ever locked. */
export const saveCount = defineDocument({
  kind: "built_in_cloud_save_count",
  version: 1,
  schema: z.int(),
});

/** Gives the new count. */
export async function countSaves(ctx: CommandContext, change: number): Promise<number> {
  const count = ((await ctx.get(saveCount, "all")) ?? 0) + change;
  ctx.put(saveCount, "all", count);
  return count;
}

/** No player's id has a space. */
export const saveId = (player: string, slot: string): string => `${player} ${slot}`;

/**
 * By `saveId`. The data stays text, so the writer never walks it. The revision is here too, so that
 * one read gives both as they were at one moment.
 */
export const saves = defineDocument({
  kind: "built_in_cloud_save_data",
  version: 1,
  schema: z.object({ revision: z.int(), json: z.string() }),
  uncached: true,
});
