// A role is sold as an offer. This is the part of that sale which needs Discord.
import { z } from "zod";
import { userOfPlayer } from "../../../chat/index.ts";
import { DAY, effect, everyListed, millisecondsOf, query, Refusal } from "../../../engine/index.ts";
import type { CommandContext, EffectContext, QueryContext } from "../../../engine/index.ts";
import type { RoleSales } from "../../../platform/offers/index.ts";
import { define } from "../../../platform/owners-shop/index.ts";
import { settleGrant } from "./outcomes.ts";
import { enqueue, escrowOf, grantId, grants, grantsTo, isEarned, isPaidFor } from "./state.ts";
import { offersFor, putReward, Reward, rewardsOf, type Grant } from "./state.ts";
import { keepReward, serverOfRole, vetRole } from "./vetting.ts";

/** How long a sale waits for Discord, or for a bot that is not running, before it is refunded. */
const SALE_PATIENCE = DAY;
const JOINED_LIMIT = 20;

export const ownGrants = async (ctx: QueryContext): Promise<Grant[]> =>
  (await ctx.getMany(grants, await everyListed(ctx, grantsTo(ctx.player)))).filter((g) => !!g);

export const roleSales: RoleSales = {
  async approve(ctx, role) {
    const server = await serverOfRole(ctx, role);
    const { name, color } = await vetRole(ctx, server, role);
    return {
      name,
      async store(writing, offer) {
        const old = (await rewardsOf(writing)).find((each) => each.role === role);
        if (old && isEarned(old)) throw new Refusal("role_is_earned", { name });
        const others = old ? offersFor(writing.content, old).map(({ id }) => id) : [];
        const offers = [...new Set([...others, offer])];
        await keepReward(writing, { role, server, name, color, terms: { kind: "offers" }, offers });
      },
    };
  },

  async approved(ctx) {
    const offers = (await rewardsOf(ctx)).flatMap((reward) => offersFor(ctx.content, reward));
    return new Set(offers.map(({ id }) => id));
  },

  async bought(ctx) {
    if (!(await userOfPlayer(ctx, ctx.player))) return undefined;
    return (await ownGrants(ctx)).flatMap((grant) => {
      const { role, name, price, lasts, until } = grant;
      if (!price && !isPaidFor(grant, ctx.now)) return [];
      const forGood = price ? lasts === undefined : until === undefined;
      return { role, name, waiting: price !== undefined, forGood, until };
    });
  },

  async sell(ctx, { id: role, name, lasts: duration }, price, receipt) {
    const { player } = ctx;
    const reward = (await rewardsOf(ctx)).find((each) => each.role === role);
    if (!reward) throw new Refusal("unknown_discord_role", { id: role });
    const old = await ctx.get(grants, grantId(role, player));
    const lasts = duration === undefined ? undefined : millisecondsOf(duration);

    let grant: Grant;
    if (old?.price) {
      // More time for a role that is still on its way joins that sale.
      const { receipts = [] } = old;
      const isAlike = old.price.currency === price.currency && receipts.length < JOINED_LIMIT;
      if (!old.lasts || !lasts || !isAlike) {
        throw new Refusal("role_owned", { name });
      }
      grant = {
        ...old,
        price: { ...price, amount: old.price.amount + price.amount },
        lasts: old.lasts + lasts,
        receipts: [...receipts, receipt],
      };
      ctx.put(grants, grantId(role, player), grant);
    } else {
      // Whoever has a timed role still wears it, which must not be taken for someone else's gift.
      const timed = old?.until !== undefined && { until: old.until, bought: true, tried: true };
      grant = enqueue(ctx, reward, player, { price, lasts, receipts: [receipt], ...timed });
      ctx.schedule(`discord role ${grant.order}`, {
        at: ctx.now + SALE_PATIENCE,
        command: settleGrant,
        input: { role, order: grant.order, cause: "outage" },
        player,
      });
    }
    await ctx.transfer({ from: ctx.self, to: escrowOf(grant), ...price, reason: "role_purchase" });
  },
};

const pricedRoles = async (ctx: QueryContext): Promise<Reward[]> =>
  (await rewardsOf(ctx)).filter(({ terms }) => terms.kind === "sale");

const listPricedRoles = query({
  name: "list_priced_roles",
  summary: "Lists the roles that have a price and no offer yet.",
  access: "system",
  result: z.array(Reward),
  run: pricedRoles,
});

const offerIdOf = (role: string): string => `role_${role}`;

async function makeOffers(ctx: EffectContext, priced: Reward[]): Promise<void> {
  await define(ctx, {
    name: "offer_priced_roles",
    facts: {},
    definitions: ({ currencies }) =>
      Object.fromEntries(
        priced.flatMap(({ role: id, name, terms }) => {
          if (terms.kind !== "sale" || !currencies.has(terms.currency)) return [];
          const offer = { name, cost: { [terms.currency]: terms.amount }, role: { id, name } };
          return [[`offers.${offerIdOf(id)}`, offer]];
        }),
      ),
    async store(writing) {
      for (const reward of await pricedRoles(writing)) {
        if (!priced.some(({ role, edition }) => role === reward.role && edition === reward.edition))
          continue;
        const offers = [...new Set([offerIdOf(reward.role), ...(reward.offers ?? [])])];
        await putReward(writing, { ...reward, terms: { kind: "offers" }, offers });
      }
    },
  });
}

/** `/admin role-sell` stores a bare price, as the first release did. This makes its offer. */
export const offerPricedRoles = effect({
  name: "offer_priced_roles",
  summary: "Turns each role's bare price into an offer.",
  access: "system",
  async run(ctx) {
    const priced = await ctx.call(listPricedRoles, {});
    if (priced.length > 0) await makeOffers(ctx, priced);
    return {};
  },
});

export async function scheduleOffers(ctx: CommandContext): Promise<void> {
  if ((await pricedRoles(ctx)).length === 0) return;
  ctx.schedule("built_in_offer_priced_roles", {
    at: ctx.now,
    command: offerPricedRoles,
    input: {},
  });
}
