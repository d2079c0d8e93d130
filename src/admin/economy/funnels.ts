import { effect, idOf, paging, query, z } from "guildhall/sdk";
import { dayOf, SYSTEM } from "../../engine/index.ts";
import { dateOf, LocalDate } from "./health.ts";
import { catchUp } from "./roll-up.ts";
import { isFeeder, isRecent, LEAST_FEEDERS } from "./rules/funnels.ts";
import { FUNNEL_LIST, received } from "./state.ts";

const Player = z.object({ id: z.string(), name: z.string(), frozen: z.boolean().optional() });

const Funnels = paging.pageOf(
  z.object({
    player: Player.describe("Who got the gifts."),
    currency: z.string(),
    amount: z.number().describe("From all the feeders."),
    feeders: z
      .array(
        z.object({
          player: Player,
          amount: z.number(),
          gifts: z.int(),
          kept: z.int().describe("What they held after their last gift."),
          lastGift: LocalDate,
        }),
      )
      .describe("Those who gave this player at least as much as they kept, the largest first."),
  }),
);

export const readFunnels = query({
  name: "read_funnels",
  summary: "Reads the funnels, as far as gifts are rolled up.",
  access: "system",
  input: paging.Request,
  result: Funnels,
  async run(ctx, page) {
    const { data, next } = await ctx.listPage(received, FUNNEL_LIST, page);
    const current = data.flatMap(({ givers, ...to }) => {
      const today = dayOf(ctx.now, ctx.content.realm.timeZone).number;
      const feeders = givers.filter((each) => isFeeder(each) && isRecent(each, today));
      return feeders.length < LEAST_FEEDERS ? [] : [{ ...to, feeders }];
    });
    const keys = current.flatMap((to) => [to.recipient, ...to.feeders.map((f) => f.account)]);
    const subjects = await ctx.subjects(keys);
    const known = new Map(keys.map((key, at) => [key, subjects[at]]));
    const playerOf = (key: string): z.input<typeof Player> => ({
      id: idOf(key),
      name: known.get(key)?.name ?? idOf(key),
      frozen: known.get(key)?.frozen,
    });
    return {
      data: current.map(({ recipient, currency, feeders }) => ({
        player: playerOf(recipient),
        currency,
        amount: feeders.reduce((sum, { amount }) => sum + amount, 0),
        feeders: feeders.map((giver) => ({
          ...giver,
          player: playerOf(giver.account),
          lastGift: dateOf(giver.day),
        })),
      })),
      // After one that has lapsed, all have.
      next: current.length < data.length ? null : next,
    };
  },
});

export const listFunnels = effect({
  name: "list_funnels",
  summary: "Lists the players to whom several accounts have lately given most of what they had.",
  route: "GET /v1/staff/funnels",
  access: "staff",
  role: "moderator",
  input: paging.Request,
  result: Funnels,
  async run(ctx, page) {
    await catchUp(ctx);
    return ctx.call(readFunnels, page, { caller: SYSTEM });
  },
});
