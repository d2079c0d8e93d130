import type { Privacy, QueryContext } from "guildhall/sdk";
import { countSaves, saveCount, saveId, saves, saveSlots } from "./state.ts";

const slotsOf = async (ctx: QueryContext): Promise<string[]> =>
  (await ctx.get(saveSlots, ctx.player))?.slots.map(({ slot }) => slot) ?? [];

export const privacy: Privacy = {
  impersonal: [saveCount],
  own: [saveSlots],
  handled: [saves],
  async collect(ctx) {
    const all = [];
    for (const slot of await slotsOf(ctx)) {
      const save = await ctx.get(saves, saveId(ctx.player, slot));
      if (save) all.push({ slot, revision: save.revision, data: JSON.parse(save.json) as unknown });
    }
    return { cloud_saves: all };
  },
  async erase(ctx) {
    const slots = await slotsOf(ctx);
    for (const slot of slots) ctx.remove(saves, saveId(ctx.player, slot));
    if (slots.length > 0) await countSaves(ctx, -slots.length);
  },
};
