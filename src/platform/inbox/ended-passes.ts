// What a pass left unclaimed becomes a message when the inbox is next read.
import { command, Nothing, query, z } from "guildhall/sdk";
import { endedPassesOf, storePassProgress } from "../../engine/index.ts";
import { leaveMessage } from "./messages.ts";

export const hasEndedPasses = query({
  name: "has_ended_passes",
  summary: "Tells whether a pass has ended with something that is not in the inbox yet.",
  route: undefined,
  access: "self",
  input: Nothing,
  result: z.boolean(),
  async run(ctx) {
    const player = await ctx.subject();
    const all = Object.values(player.passes ?? {});
    return all.some(({ leftOver }) => leftOver) || endedPassesOf(ctx, player).length > 0;
  },
});

export const mailEndedPasses = command({
  name: "mail_ended_passes",
  summary: "Moves what ended passes left unclaimed to the inbox.",
  route: undefined,
  access: "self",
  whileFrozen: true,
  input: Nothing,
  result: Nothing,
  async run(ctx) {
    const { passes = {} } = await ctx.subject();
    for (const [pass, { leftOver: gives, ...progress }] of Object.entries(passes)) {
      if (!gives) continue;
      await storePassProgress(ctx, pass, progress);
      const words = { key: "inbox.pass_ended", params: { pass } };
      await leaveMessage(ctx, ctx.player, { ...words, gives, reason: `pass:${pass}` });
    }
    return {};
  },
});
