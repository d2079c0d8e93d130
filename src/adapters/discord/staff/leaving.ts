import { z } from "zod";
import { command } from "../../../engine/index.ts";
import { withdrawRewards } from "../roles/state.ts";
import { choices } from "./choices.ts";

export const forgetServer = command({
  name: "forget_discord_server",
  summary: "Drops the choices and role rewards of a server that has moved to another realm.",
  access: "system",
  input: z.strictObject({ server: z.string() }),
  async run(ctx, { server }) {
    ctx.remove(choices, server);
    await withdrawRewards(ctx, (reward) => reward.server === server);
    return {};
  },
});
