// Changes to a player's plans, kept until they have seen them.
import { command, DAY, paging, query, schemas, toInstant, z } from "guildhall/sdk";
import { Change, findPlan, PlanId, plans, plansWith, withoutNewsFor } from "./plans.ts";

/** Someone who turned up for nothing still wants to know why, but not for long. */
const NEWS_LASTS = DAY;

export const listPlanNews = query({
  name: "list_plan_news",
  summary: "Lists the changes to a player's plans that they have yet to acknowledge.",
  route: "GET /v1/players/{id}/plan-news",
  access: "self",
  result: paging.pageOf(
    z.object({ plan: z.int(), title: z.string(), at: schemas.Instant, changes: z.array(Change) }),
  ),
  async run(ctx) {
    const data = (await plansWith(ctx)).flatMap(({ id, title, at, status, unread = [] }) => {
      const own = unread.filter(({ player }) => player === ctx.player).map(({ type }) => type);
      if (own.length === 0 || at + NEWS_LASTS < ctx.now) return [];
      const changes = status === "cancelled" ? own.slice(-1) : own;
      return [{ plan: id, title, at: toInstant(at), changes }];
    });
    return { data, next: null };
  },
});

export const acknowledgePlanNews = command({
  name: "acknowledge_plan_news",
  summary: "Notes that a player has seen the changes to a plan.",
  route: "DELETE /v1/players/{id}/plan-news/{plan}",
  access: "self",
  whileFrozen: true,
  input: z.strictObject({ plan: PlanId }),
  async run(ctx, { plan: id }) {
    ctx.put(plans, String(id), withoutNewsFor(await findPlan(ctx, id), ctx.player));
    return {};
  },
});
