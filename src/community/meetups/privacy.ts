import { topicChanged, type Privacy } from "guildhall/sdk";
import { BOARD, boardOf, boards, plans, plansWith, savePlan, topicOf } from "./plans.ts";
import { planTimer, reminderTimer, removePlan, withoutNewsFor } from "./plans.ts";
import { optOuts, pokes } from "./pokes.ts";

/** A plan is its author's words, and goes with them. Someone who wanted no pokes still gets none. */
export const privacy: Privacy = {
  own: [pokes],
  kept: [optOuts],
  handled: [plans, boards],

  collect: async (ctx) => ({
    plans: (await plansWith(ctx)).map(({ id, title, at, author, options }) => ({
      id,
      title,
      at,
      wrote: author === ctx.player,
      options: options.map(({ label, players }) => ({
        label,
        chosen: players.includes(ctx.player),
      })),
    })),
  }),

  async erase(ctx, forget) {
    const { player } = ctx;
    for (const plan of await plansWith(ctx)) {
      const { id, author, title } = plan;
      if (author === player) {
        forget(title);
        await removePlan(ctx, plan);
        for (const timer of [planTimer(id), reminderTimer(id)]) ctx.cancel(timer);
        topicChanged(ctx, topicOf(id));
      } else {
        const options = plan.options.map((option) => ({
          ...option,
          players: option.players.filter((each) => each !== player),
        }));
        savePlan(ctx, { ...withoutNewsFor(plan, player), options });
      }
    }
    const board = await boardOf(ctx);
    const open = board.open.filter(({ author }) => author !== player);
    if (open.length < board.open.length) ctx.put(boards, BOARD, { ...board, open });
  },
};
