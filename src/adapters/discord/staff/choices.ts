// What a realm's staff have chosen for each of its servers.
import { z } from "zod";
import { defineDocument, query, type QueryContext } from "../../../engine/index.ts";

const Choices = z.object({
  /** `since` is the command that chose it. Older notices are not announced. */
  announce: z.object({ channel: z.string(), since: z.int() }).optional(),
  /** Empty when games are allowed everywhere. */
  gameChannels: z.array(z.string()),
  staffRole: z.string().optional(),
});
export type Choices = z.output<typeof Choices>;

/** By the server's id. */
export const choices = defineDocument({ kind: "discord_choices", version: 1, schema: Choices });

export const choicesOf = async (ctx: QueryContext, server: string): Promise<Choices> =>
  (await ctx.get(choices, server)) ?? { gameChannels: [] };

export const readChoices = query({
  name: "read_discord_choices",
  summary: "Reads a server's chosen channels and staff role.",
  access: "system",
  input: z.strictObject({ server: z.string() }),
  result: Choices,
  run: (ctx, { server }) => choicesOf(ctx, server),
});
