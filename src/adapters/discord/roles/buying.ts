// The roles' own list and purchase, which stand on the offers that sell them.
import { z } from "zod";
import { userOfPlayer } from "../../../chat/index.ts";
import { command, find, query, Refusal } from "../../../engine/index.ts";
import { take } from "../../../platform/offers/index.ts";
import { Snowflake } from "../members.ts";
import { Cause, grantId, grants, rewardsOf, Terms, type Grant } from "./state.ts";
import { goalNameOf, viewTerms } from "./terms.ts";

/** One that is timed can be bought again. */
const isTheirs = (grant: Grant | undefined): boolean =>
  grant !== undefined &&
  !grant.removing &&
  (grant.until ?? grant.lasts) === undefined &&
  (grant.status !== "failed" || grant.bought === true);

export const listRoles = query({
  name: "list_roles",
  summary:
    "Lists the Discord roles that a player can buy or earn. Only Discord's players have any.",
  route: "GET /v1/players/{id}/discord-roles",
  access: "self",
  result: z.object({
    data: z.array(
      z.object({
        role: z.string(),
        server: z.string(),
        name: z.string(),
        color: z.string().nullable(),
        terms: Terms,
        seconds: z.int().optional().describe("How long it lasts, if it is sold for a time."),
        goal: z.string().nullable().describe("The name of the achievement that earns it."),
        status: z.enum(["open", "waiting", "owned"]),
        cause: Cause.nullable().describe("Why the last try to give it failed."),
      }),
    ),
    next: z.null(),
  }),
  async run(ctx) {
    const all = (await userOfPlayer(ctx, ctx.player)) ? await rewardsOf(ctx) : [];
    const held = await ctx.getMany(
      grants,
      all.map(({ role }) => grantId(role, ctx.player)),
    );
    const goals = await Promise.all(all.map((reward) => goalNameOf(ctx, reward)));
    const data = all.flatMap((reward, at) => {
      const grant = held[at];
      const { terms } = reward;
      const isSecret =
        terms.kind === "achievement" && ctx.content.achievements.get(terms.achievement)?.hidden;
      if (isSecret && !grant) return [];
      const owned = isTheirs(grant) ? "owned" : "open";
      const status = grant?.status === "waiting" && !grant.removing ? ("waiting" as const) : owned;
      return {
        ...reward,
        ...viewTerms(ctx, reward),
        goal: goals[at] ?? null,
        status,
        cause: grant?.cause ?? null,
      } as const;
    });
    return { data, next: null };
  },
});

export const buyRole = command({
  name: "buy_role",
  summary: "Buys a Discord role. The price is held until the bot gives it, or else refunded.",
  route: "POST /v1/players/{id}/discord-roles",
  access: "self",
  input: z.strictObject({
    role: Snowflake,
    currency: z.string().max(64).optional().describe("As the buyer was shown it."),
    maxPrice: z.int().nonnegative().optional().describe("As the buyer was shown it."),
  }),
  result: z.object({ name: z.string(), currency: z.string(), price: z.int() }),
  async run(ctx, { role, ...shown }) {
    const { player } = ctx;
    const reward = (await rewardsOf(ctx)).find((each) => each.role === role);
    if (!reward) throw new Refusal("unknown_discord_role", { id: role });
    const { name } = reward;
    const { terms, offer } = viewTerms(ctx, reward);
    if (terms.kind !== "sale") throw new Refusal("role_not_for_sale", { name });
    if (!(await userOfPlayer(ctx, player))) throw new Refusal("not_from_discord");
    if (isTheirs(await ctx.get(grants, grantId(role, player)))) {
      throw new Refusal("role_owned", { name });
    }
    const { currency, amount } = terms;
    if (amount > (shown.maxPrice ?? Infinity) || currency !== (shown.currency ?? currency)) {
      throw new Refusal("role_price_changed", { name, currency, amount });
    }

    if (!offer) throw new Refusal("busy");
    await take(ctx, find(ctx.content.offers, "offer", offer));
    return { name, currency, price: amount };
  },
});
