import { DAY, paging, playerKey, query, schemas, toInstant, z } from "guildhall/sdk";
import { edgesKeptTo, LISTED_DAYS } from "./rules/edge.ts";
import { AT_THE_EDGE, Edge, recentReports } from "./state.ts";

export const listSuspects = query({
  name: "list_report_suspects",
  summary: "Lists the players whose reports keep to the edge of an event's limits, latest first.",
  route: "GET /v1/staff/suspects",
  access: "staff",
  role: "moderator",
  input: paging.Request,
  result: paging.pageOf(
    z.object({
      id: schemas.PlayerId,
      name: z.string(),
      frozen: z.boolean(),
      lastAt: schemas.Instant,
      edges: z.array(
        Edge.extend({
          event: z.string(),
          count: z.int().describe("How many reports were at this limit."),
          of: z.int().describe("How many of the latest reports were looked at."),
        }),
      ),
    }),
  ),
  async run(ctx, page) {
    const { data, next } = await ctx.listPage(recentReports, AT_THE_EDGE, page);
    const players = await ctx.subjects(data.map(({ player }) => playerKey(player)));
    const current = data.flatMap(({ player: id, events }, index) => {
      const edges = Object.entries(events)
        .filter(([, { at }]) => at > ctx.now - LISTED_DAYS * DAY)
        .flatMap(([event, { at, reports }]) =>
          edgesKeptTo(reports).map((edge) => ({ ...edge, event, at, of: reports.length })),
        );
      if (edges.length === 0) return [];
      const { name = id, frozen = false } = players[index] ?? {};
      const lastAt = toInstant(Math.max(...edges.map(({ at }) => at)));
      return { id, name, frozen, lastAt, edges };
    });
    // After one that has lapsed, all have.
    return { data: current, next: current.length < data.length ? null : next };
  },
});
