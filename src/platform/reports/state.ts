import { defineDocument, timesAt, z, type Listing } from "guildhall/sdk";
import { edgesKeptTo } from "./rules/edge.ts";

export const Edge = z.object({
  limit: z.enum(["max", "min", "cooldown"]),
  field: z.string().describe("Empty for a cooldown."),
});

const Recent = z.object({
  player: z.string(),
  /** By type of event: when it was last reported, and the limits that each latest report was at. */
  events: z.record(z.string(), z.object({ at: z.number(), reports: z.array(z.array(Edge)) })),
});

export const AT_THE_EDGE = "built_in_reports_at_the_edge";

/** By the player's id. */
export const recentReports = defineDocument({
  kind: "built_in_recent_player_reports",
  version: 1,
  schema: Recent,
  correctClock: timesAt({ instants: ["events.*.at"] }),
  listings({ events }): Listing[] {
    const suspect = Object.values(events).filter(({ reports }) => edgesKeptTo(reports).length > 0);
    return suspect.length > 0 ? [[AT_THE_EDGE, -Math.max(...suspect.map(({ at }) => at))]] : [];
  },
});
