import { defineDocument, query, Refusal, unwrap, z } from "guildhall/sdk";
import type { CommandContext, QueryContext } from "guildhall/sdk";
import { closeStake, COOKIES, takeStake } from "./cookies/index.ts";
import { LimitsView, ownLimits, setHold, vaultOf, viewLimits } from "./cookies/index.ts";
import { cover, factsOf, outcomeOf, withinLimit } from "./rules/wagers.ts";
import type { Facts, Outcome, Stake } from "./rules/wagers.ts";
import { saucerSettings } from "./settings.ts";

export const OPEN_LIST = "saucer_open";

const Round = z.object({
  facts: z.object({
    round: z.int(),
    wager: z.int(),
    bet: z.string(),
    balance: z.int(),
    allIn: z.boolean(),
    replays: z.int(),
    chain: z.int(),
    allDay: z.boolean(),
  }),
  /** While the round is open: what the vault keeps for it. */
  held: z.int().optional(),
});

/** A player's last round in each game. Earlier ones live on in their events. */
export const lastRounds = defineDocument({
  kind: "saucer_rounds",
  version: 1,
  schema: z.record(z.string(), Round),
  listings: (rounds) => (Object.values(rounds).some(({ held }) => held) ? [[OPEN_LIST, 0]] : []),
});

const SETTLEMENTS_KEPT = 100;

/**
 * A player's latest rounds that stayed open, each with the id of the command that settled it. A
 * lost one makes no second entry in the ledger, so nothing else leads from its wager to its end.
 */
export const settlements = defineDocument({
  kind: "built_in_saucer_settlements",
  version: 1,
  schema: z.array(z.tuple([z.int(), z.int()])),
});

export const readSettlements = query({
  name: "read_saucer_settlements",
  summary: "Finds the commands that settled some of a player's rounds.",
  access: "self",
  input: z.strictObject({ rounds: z.array(z.int()) }),
  result: z.array(z.int()),
  async run(ctx, { rounds }) {
    const kept = (await ctx.get(settlements, ctx.player)) ?? [];
    return kept.filter(([round]) => rounds.includes(round)).map(([, command]) => command);
  },
});

const roundsOf = async (ctx: QueryContext): Promise<Record<string, z.output<typeof Round>>> =>
  (await ctx.get(lastRounds, ctx.player)) ?? {};

/** What the rounds need to know of a game. */
export interface Table {
  readonly id: string;
  /** The most that a wager could take from the free vault, beyond getting itself back. */
  risk(ctx: QueryContext, stake: Stake): number;
}

/** A fresh wager, perhaps only if the last round is still `after`; or the round to run back. */
export type RoundRequest = (Stake & { after?: number }) | { replay: number };

/** Takes cookies for a round, as a double does, within the player's own limits. */
export const addToStake = (ctx: CommandContext, game: string, amount: number): Promise<void> =>
  takeStake(ctx, game, amount, `wager:${game}`);

/** Moves a wager into the vault, if the player has it and the vault can pay its best outcome. */
export async function placeWager(
  ctx: CommandContext,
  table: Table,
  order: RoundRequest,
): Promise<Facts> {
  const last = (await roundsOf(ctx))[table.id];
  const answers = "replay" in order ? order.replay : order.after;
  const stake = "replay" in order ? last?.facts : order;
  if (!stake) throw new Refusal("nothing_to_run_back");
  const { leastWager: least, mostWager, vaultLimit, presets } = ctx.settings(saucerSettings);
  if (stake.wager < least) throw new Refusal("invalid_wager", { least });
  if (answers !== undefined && answers !== (last?.facts.round ?? 0))
    throw new Refusal("stale_turn");
  if (last?.held) throw new Refusal("round_open");
  if (mostWager > 0 && stake.wager > mostWager) {
    throw new Refusal("table_limit", { maxWager: mostWager });
  }

  const balance = await ctx.balance(COOKIES);
  const { free } = await vaultOf(ctx);
  await addToStake(ctx, table.id, stake.wager);
  const risk = (wager: number): number => table.risk(ctx, { wager, bet: stake.bet });
  const limited = withinLimit(risk, { ...vaultLimit, exempt: Math.max(least, ...presets) });
  unwrap(cover(limited, free, stake.wager, least));
  return factsOf(ctx.id, stake, balance, "replay" in order ? last?.facts : undefined);
}

/** Keeps a round open past this command, with the vault holding all that it could pay. */
export async function holdRound(
  ctx: CommandContext,
  game: string,
  facts: Facts,
  mostPayout: number,
): Promise<void> {
  ctx.put(lastRounds, ctx.player, {
    ...(await roundsOf(ctx)),
    [game]: { facts, held: mostPayout },
  });
  await setHold(ctx, game, mostPayout);
  ctx.emit("round_opened", { game, ...facts });
}

/** The facts of the player's open round. */
export async function openRound(ctx: QueryContext, game: string): Promise<Facts> {
  const last = (await roundsOf(ctx))[game];
  if (!last?.held) throw new Error(`${ctx.player} has no open round of ${game}`);
  return last.facts;
}

export interface Ending {
  /** All that comes back, stake included. */
  readonly payout: number;
  /** All that was staked, when that grew past the opening wager. */
  readonly staked?: number;
  /** What came up, for the record. */
  readonly shown: string;
  /** The game's word for a notable ending, for achievements to match. */
  readonly mark?: string;
  /** What stats and achievements count in place of the real stake and outcome, for hedged bets. */
  readonly countsAs?: { readonly staked?: number; readonly outcome?: Outcome };
}

/** Pays a round and records it for good. */
export async function settleRound(
  ctx: CommandContext,
  game: string,
  facts: Facts,
  { payout, staked = facts.wager, shown, mark = "", countsAs }: Ending,
): Promise<void> {
  const before = await roundsOf(ctx);
  if (before[game]?.held) {
    await setHold(ctx, game, 0);
    const earlier = (await ctx.get(settlements, ctx.player))?.slice(1 - SETTLEMENTS_KEPT) ?? [];
    ctx.put(settlements, ctx.player, [...earlier, [facts.round, ctx.id]]);
  }
  const rounds = { ...before, [game]: { facts } };
  ctx.put(lastRounds, ctx.player, rounds);
  await closeStake(ctx, game, { payout, reason: `payout:${game}` });
  ctx.emit("round_settled", {
    game,
    ...facts,
    staked: countsAs?.staked ?? staked,
    payout,
    shown,
    mark,
    outcome: countsAs?.outcome ?? outcomeOf({ wager: staked, payout }),
    gain: Math.max(0, payout - staked),
    loss: Math.max(0, staked - payout),
    gamesTried: Object.keys(rounds).length,
  });
}

export const readSaucer = query({
  name: "read_saucer",
  summary: "Reads the Saucer's wagers, and a player's last round in each game.",
  route: "GET /v1/players/{id}/saucer",
  access: "self",
  uses: [lastRounds, ownLimits],
  result: z.object({
    balance: z.int(),
    leastWager: z.int(),
    mostWager: z.int().describe("The table limit, or 0 for none."),
    presets: z.array(z.int()),
    limits: LimitsView,
    last: z.record(z.string(), Round.shape.facts.extend({ open: z.boolean() })),
  }),
  async run(ctx) {
    const last = Object.entries(await roundsOf(ctx)).map(
      ([game, { facts, held }]) => [game, { ...facts, open: held !== undefined }] as const,
    );
    const balance = await ctx.balance(COOKIES);
    const limits = await viewLimits(ctx);
    return { ...ctx.settings(saucerSettings), balance, limits, last: Object.fromEntries(last) };
  },
});
