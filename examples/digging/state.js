import { defineDocument, z } from "guildhall/sdk";

/** One for each player, under the player's id. */
export const finds = defineDocument({
  kind: "digging_finds",
  version: 1,
  schema: z.object({ count: z.int(), best: z.int() }),
});

export const NO_FINDS = { count: 0, best: 0 };
