import { command, paging, playerKey, query, Refusal, schemas, toInstant, z } from "guildhall/sdk";
import { roleSalesIn } from "../roles.ts";
import { settlePrize } from "./queue.ts";
import { OUTCOMES, prizes, prizesAwaitedBy, prizesOf, WAITING_PRIZES } from "./state.ts";
import type { Prize } from "./state.ts";

/** How many of a player's prizes are shown, of those that wait and of the latest. */
const SHOWN = 10;

const PrizeView = z.object({
  id: z.string(),
  offer: z.string().nullable().describe("Null for a prize that was won."),
  name: z.string(),
  emoji: z.string().optional(),
  paid: schemas.Amounts,
  at: schemas.Instant,
  status: z.enum(["waiting", ...OUTCOMES]),
});

const viewPrize = (prize: Prize): z.output<typeof PrizeView> => ({
  ...prize,
  offer: prize.receipt?.offer ?? null,
  at: toInstant(prize.at),
});

export const listPrizes = query({
  name: "list_waiting_prizes",
  summary: "Lists the prizes that wait to be handed over, the oldest first.",
  route: "GET /v1/staff/prizes",
  access: "staff",
  role: "moderator",
  input: paging.Request,
  result: paging.pageOf(
    PrizeView.extend({
      player: z.string(),
      playerName: z.string(),
      playerFrozen: z.boolean().optional(),
    }),
  ),
  async run(ctx, page) {
    const { data, next } = await ctx.listPage(prizes, WAITING_PRIZES, page);
    const players = await ctx.subjects(data.map(({ player }) => playerKey(player)));
    const rows = data.map((prize, at) => ({
      ...viewPrize(prize),
      player: prize.player,
      playerName: players[at]?.name ?? prize.player,
      playerFrozen: players[at]?.frozen,
    }));
    return { data: rows, next };
  },
});

export const decidePrize = command({
  name: "settle_prize",
  summary: "Marks a waiting prize as delivered, or refunds it and restores its stock.",
  route: "PUT /v1/staff/prizes/{prize}",
  access: "staff",
  role: "moderator",
  input: z.strictObject({
    prize: schemas.Reference,
    outcome: z.enum(OUTCOMES),
    reason: schemas.StaffReason,
  }),
  result: PrizeView,
  async run(ctx, { prize: id, outcome }) {
    const prize = await ctx.get(prizes, id);
    if (!prize) throw new Refusal("unknown_prize", { id });
    await settlePrize(ctx, prize, outcome);
    await ctx.noteInStaffLog({ name: prize.name }, [playerKey(prize.player)]);
    return viewPrize({ ...prize, status: outcome });
  },
});

export const readPerks = query({
  name: "read_perks",
  summary: "Lists the roles that a player has bought, and their waiting and latest prizes.",
  route: "GET /v1/players/{id}/perks",
  access: "self",
  result: z.object({
    roles: z.array(
      z.object({
        role: z.string(),
        name: z.string(),
        waiting: z.boolean().describe("It has been paid for, and is not given yet."),
        until: schemas.Instant.nullable().describe("When a timed role ends."),
      }),
    ),
    prizes: z.array(PrizeView),
  }),
  async run(ctx) {
    const roles = (await roleSalesIn(ctx.content)?.bought(ctx)) ?? [];
    const latest = async (list: string): Promise<Prize[]> =>
      (await ctx.listPage(prizes, list, { limit: SHOWN })).data;
    const waiting = await latest(prizesAwaitedBy(ctx.player));
    const settled = (await latest(prizesOf(ctx.player))).filter((p) => p.status !== "waiting");
    return {
      roles: roles.map((role) => ({ ...role, until: role.until ? toInstant(role.until) : null })),
      prizes: [...waiting, ...settled].map(viewPrize),
    };
  },
});
