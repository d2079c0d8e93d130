import { defineDocument, schemas, timesAt, z } from "guildhall/sdk";

const Code = z.object({
  /** The id of the command that made it. It stands for the code in addresses, logs and the ledger. */
  id: z.int(),
  at: z.number(),
  code: z.string(),
  gives: schemas.Bundle,
  uses: z.int().nullable(),
  used: z.int(),
  until: z.number().nullable(),
  ended: z.boolean(),
});
export type Code = z.output<typeof Code>;

export const ALL_CODES = "built_in_codes";
export const codeNumbered = (id: number): string => `built_in_codes:${id}`;

/** By `keyOf` its text. */
export const codes = defineDocument({
  kind: "built_in_gift_code",
  version: 1,
  schema: Code,
  correctClock: timesAt({ instants: ["at"] }),
  listings: ({ id }) => [
    [ALL_CODES, -id],
    [codeNumbered(id), 0],
  ],
});

/** By the player's id: the ids of the codes that they have redeemed. */
export const redemptions = defineDocument({
  kind: "built_in_code_redemptions",
  version: 1,
  schema: z.array(z.int()),
});

/** No player's id has a space. */
export const NEWCOMERS = "all newcomers";

/** By the player's id, or `NEWCOMERS`: how many codes were wrong in the hour that began at `since`. */
export const wrongGuesses = defineDocument({
  kind: "built_in_code_guesses",
  version: 1,
  schema: z.object({ since: z.number(), count: z.int() }),
  correctClock: timesAt({ instants: ["since"] }),
});

export const STATUSES = ["open", "used_up", "expired", "ended"] as const;

export function statusOf(
  { ended, uses, used, until }: Code,
  now: number,
): (typeof STATUSES)[number] {
  if (ended) return "ended";
  if (until !== null && now >= until) return "expired";
  return uses !== null && used >= uses ? "used_up" : "open";
}
