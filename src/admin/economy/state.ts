import { defineDocument, z } from "guildhall/sdk";
import type { DayFigures } from "./rules/flows.ts";
import { lastsUntil } from "./rules/funnels.ts";

/** Not integers, since a sum of many balances may pass what can be counted exactly. */
export const Sums = z.record(z.string(), z.number());

export const BOOKS = "books";

/** How far the ledger is rolled up, and what each currency came to at that point. */
export const books = defineDocument({
  kind: "economy_books",
  version: 1,
  schema: z.object({ lastEntry: z.int(), supply: Sums, vault: Sums }),
});

export const EMPTY_BOOKS = { lastEntry: 0, supply: {}, vault: {} };

export const dayId = (currency: string, day: number): string => `${currency}/${day}`;

export const days = defineDocument<DayFigures>({
  kind: "economy_day",
  version: 1,
  schema: z.object({ sources: Sums, sinks: Sums, vault: z.number(), active: z.int() }),
});

export const QUIET_DAY: DayFigures = { sources: {}, sinks: {}, vault: 0, active: 0 };

/** By account: for each currency, the last day on which the player was counted as active. */
export const lastActive = defineDocument({ kind: "economy_activity", version: 1, schema: Sums });

export const FUNNEL_LIST = "funnels";

export const receivedId = (currency: string, account: string): string => `${currency}/${account}`;

/** Who has lately given a currency to a player. In the list, those that have lapsed come last. */
export const received = defineDocument({
  kind: "economy_gifts",
  version: 1,
  schema: z.object({
    currency: z.string(),
    recipient: z.string(),
    givers: z.array(
      z.object({
        account: z.string(),
        amount: z.number(),
        gifts: z.int(),
        kept: z.int(),
        day: z.int(),
      }),
    ),
  }),
  listings({ givers }) {
    const until = lastsUntil(givers);
    return until === undefined ? [] : [[FUNNEL_LIST, -until]];
  },
});
