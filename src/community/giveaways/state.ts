import { defineDocument, Refusal, schemas, timesAt, z } from "guildhall/sdk";
import type { CommandContext, QueryContext } from "guildhall/sdk";
import { topicChanged } from "guildhall/sdk";
import { Requirement } from "../../engine/index.ts";
import { topicOf } from "./rules/topic.ts";

export const STATUSES = ["open", "drawing", "ended", "cancelled"] as const;

const Giveaway = z.object({
  /** The command that started it. */
  id: z.int(),
  name: z.string(),
  /** Empty for a prize that staff hand over. */
  gives: schemas.Bundle,
  places: z.int(),
  requires: z.array(Requirement),
  startedAt: z.number(),
  endsAt: z.number(),
  /** The server's manager who started it, and is told of its prizes. */
  host: z.string().optional(),
  status: z.enum(STATUSES),
  entrants: z.int(),
  winners: z.array(z.object({ player: z.string(), replaced: z.boolean().optional() })),
  /** While it is drawn: how many winners are still to be found, and how many came before them. */
  draw: z.object({ wanted: z.int(), from: z.int() }).optional(),
  /** The last entry that a draw has looked at. */
  cursor: z.object({ sort: z.number(), id: z.string() }).optional(),
  /** Its entries are being deleted, so it cannot be drawn again. */
  closed: z.boolean().optional(),
});
export type Giveaway = z.output<typeof Giveaway>;

export const OPEN_GIVEAWAYS = "built_in_open_giveaways";
export const ALL_GIVEAWAYS = "built_in_giveaways_by_age";

export const giveaways = defineDocument({
  kind: "built_in_community_giveaway",
  version: 1,
  schema: Giveaway,
  correctClock: timesAt({ spans: [["startedAt", "endsAt"]] }),
  listings: ({ id, status, endsAt }) => [
    [ALL_GIVEAWAYS, -id],
    ...(status === "open" ? [[OPEN_GIVEAWAYS, endsAt] as const] : []),
  ],
});

export const entryId = (giveaway: number, player: string): string => `${giveaway}:${player}`;
export const entriesIn = (giveaway: number): string => `built_in_giveaway_entries:${giveaway}`;
export const entriesBy = (player: string): string => `built_in_giveaways_entered_by:${player}`;

/**
 * Each entry gets a secret random `lot`, by which a giveaway's entries are listed. A draw reads from
 * the top, so it costs no more with 5,000 entrants than with five.
 */
export const entries = defineDocument({
  kind: "built_in_community_giveaway_entry",
  version: 1,
  schema: z.object({ giveaway: z.int(), player: z.string(), lot: z.int() }),
  listings: ({ giveaway, player, lot }) => [
    [entriesIn(giveaway), lot],
    [entriesBy(player), giveaway],
  ],
});

export const GiveawayId = z.coerce.number<number>().int().positive();

export const isPrize = ({ gives }: Pick<Giveaway, "gives">): boolean =>
  Object.keys(gives).length === 0;

export async function findGiveaway(ctx: QueryContext, id: number): Promise<Giveaway> {
  const giveaway = await ctx.get(giveaways, String(id));
  if (!giveaway) throw new Refusal("unknown_giveaway", { id: String(id) });
  return giveaway;
}

export function putGiveaway(ctx: CommandContext, giveaway: Giveaway): void {
  ctx.put(giveaways, String(giveaway.id), giveaway);
  topicChanged(ctx, topicOf(giveaway.id));
}
