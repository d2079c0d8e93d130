import { command, effect, MINUTE, paging, query, Refusal, schemas } from "guildhall/sdk";
import { toInstant, waitUntil, z } from "guildhall/sdk";
import { saveSettings } from "./settings.ts";
import { countSaves, NO_SLOTS, saveId, saves, saveSlots } from "./state.ts";

const KIB = 1024;

const Slot = z
  .string()
  .regex(/^\w[\w.-]{0,63}$/, "use 1 to 64 of A-Z a-z 0-9 _ . -, with no dot or dash first");
const Revision = z.int().nonnegative();
const Data = z
  .unknown()
  .refine((data): boolean => data !== undefined, "it is missing")
  .describe("Any JSON.");
const Saved = z.object({ revision: z.int().describe("Send it with the next save.") });

export const storeSave = command({
  name: "store_cloud_save",
  summary: "Stores a save's JSON, unless its revision is stale or a limit is reached.",
  access: "self",
  input: z.strictObject({ slot: Slot, json: z.string(), revision: Revision }),
  result: Saved,
  uses: [saveSlots],
  async run(ctx, { slot, json, revision: read }) {
    const limits = ctx.settings(saveSettings);
    const { slots, highestDeleted, written } = (await ctx.get(saveSlots, ctx.player)) ?? NO_SLOTS;
    const last = slots.find((each) => each.slot === slot)?.revision ?? 0;
    if (read !== last) throw new Refusal("stale_revision", { slot, revision: last });
    if (last === 0 && slots.length >= limits.slots) {
      throw new Refusal("too_many_saves", { limit: limits.slots });
    }
    if (last === 0 && (await countSaves(ctx, 1)) > limits.totalSlots) {
      throw new Refusal("too_many_saves", { of: "realm", limit: limits.totalSlots });
    }

    const bytes = Buffer.byteLength(json);
    const minute = ctx.now < written.since + MINUTE ? written : { since: ctx.now, bytes: 0 };
    if (minute.bytes + bytes > limits.kibPerMinute * KIB) {
      const wait = waitUntil(minute.since + MINUTE, ctx.now);
      throw new Refusal("rate_limited", { of: "save", ...wait });
    }

    const revision = (last || highestDeleted) + 1;
    const others = slots.filter((each) => each.slot !== slot);
    ctx.put(saveSlots, ctx.player, {
      slots: [{ slot, revision, bytes, savedAt: ctx.now }, ...others],
      highestDeleted,
      written: { since: minute.since, bytes: minute.bytes + bytes },
    });
    ctx.put(saves, saveId(ctx.player, slot), { revision, json });
    return { revision };
  },
});

/** An effect, so that the data is turned into text and measured before it can hold up the writer. */
export const putSave = effect({
  name: "put_cloud_save",
  summary: "Saves to a slot. If another device has saved since, it gets `stale_revision`.",
  route: "PUT /v1/players/{id}/saves/{slot}",
  access: "self",
  input: z.strictObject({
    slot: Slot,
    data: Data,
    revision: Revision.describe("The one that was read, or 0 for a new slot."),
  }),
  result: z.object({ result: Saved, balances: schemas.Amounts, unlocked: z.array(z.string()) }),
  run(ctx, { slot, data, revision }) {
    const json = JSON.stringify(data);
    const { maxKib } = ctx.settings(saveSettings);
    if (Buffer.byteLength(json) > maxKib * KIB) {
      throw new Refusal("body_too_large", { of: "save", limit: maxKib });
    }
    return ctx.call(storeSave, { slot, json, revision });
  },
});

export const readSave = query({
  name: "read_cloud_save",
  summary: "Reads a save.",
  route: "GET /v1/players/{id}/saves/{slot}",
  access: "self",
  input: z.strictObject({ slot: Slot }),
  result: Saved.extend({ data: Data }),
  async run(ctx, { slot }) {
    const save = await ctx.get(saves, saveId(ctx.player, slot));
    if (!save) throw new Refusal("unknown_save", { slot });
    return { data: JSON.parse(save.json) as unknown, revision: save.revision };
  },
});

export const listSaves = query({
  name: "list_cloud_saves",
  summary: "Lists a player's saves without their data, the latest first.",
  route: "GET /v1/players/{id}/saves",
  access: "self",
  input: paging.Request,
  result: paging.pageOf(
    Saved.extend({ slot: z.string(), bytes: z.int(), savedAt: schemas.Instant }),
  ),
  uses: [saveSlots],
  async run(ctx, page) {
    const { slots } = (await ctx.get(saveSlots, ctx.player)) ?? NO_SLOTS;
    const all = slots.map((each) => ({ ...each, savedAt: toInstant(each.savedAt) }));
    return paging.paginate(all, page);
  },
});

export const deleteSave = command({
  name: "delete_cloud_save",
  summary: "Deletes a save.",
  route: "DELETE /v1/players/{id}/saves/{slot}",
  access: "self",
  input: z.strictObject({
    slot: Slot,
    revision: Revision.optional().describe("With it, a newer save gets `stale_revision`."),
  }),
  uses: [saveSlots],
  async run(ctx, { slot, revision: read }) {
    const held = (await ctx.get(saveSlots, ctx.player)) ?? NO_SLOTS;
    const revision = held.slots.find((each) => each.slot === slot)?.revision;
    if (revision === undefined) throw new Refusal("unknown_save", { slot });
    if ((read ?? revision) !== revision) throw new Refusal("stale_revision", { slot, revision });
    ctx.put(saveSlots, ctx.player, {
      ...held,
      slots: held.slots.filter((each) => each.slot !== slot),
      highestDeleted: Math.max(held.highestDeleted, revision),
    });
    ctx.remove(saves, saveId(ctx.player, slot));
    await countSaves(ctx, -1);
    return {};
  },
});
