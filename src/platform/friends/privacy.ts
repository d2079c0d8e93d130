import type { Privacy } from "guildhall/sdk";
import { friendCodeOwners, friendCodes } from "../../chat/index.ts";
import { unfriend } from "./rules/circle.ts";
import { circleOf, circles, storeCircle } from "./state.ts";

export const privacy: Privacy = {
  own: [circles, friendCodes],
  handled: [friendCodeOwners],
  async erase(ctx) {
    const code = await ctx.get(friendCodes, ctx.player);
    if (code) ctx.remove(friendCodeOwners, code);

    const { friends, received, sent } = await circleOf(ctx);
    const others = [...friends, ...received, ...sent].map(({ id }) => id);
    const theirs = await ctx.getMany(circles, others);
    for (const [at, id] of others.entries()) {
      const circle = theirs[at];
      if (circle) storeCircle(ctx, id, unfriend(circle, ctx.player));
      ctx.notify(id, "friends_changed", {});
    }
  },
};
