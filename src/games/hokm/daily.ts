// The daily deal: one set of cards and one set of bots for everyone in a realm.

import {
  between,
  defineDocument,
  playerKey,
  timesAt,
  z,
  type CommandContext,
  type QueryContext,
} from "guildhall/sdk";
import { inviteBot } from "./bots.ts";
import { DAILY_PLAYED, hasDailyEvent } from "./daily-content.ts";
import { DECK, shuffled } from "./rules/cards.ts";
import { dailyScoreOf } from "./rules/daily.ts";
import { writeCards } from "./rules/notation.ts";
import { Strength } from "./schemas.ts";
import { hokmSettings } from "./settings.ts";
import { amendVisitor, DailyTerms, peopleAt, Sitter, type RunningTable } from "./state.ts";

const LATEST = "latest";

const Deal = DailyTerms.extend({
  /** In notation. No view has them. */
  decks: z.array(z.string()),
  strength: Strength,
  bots: z.array(Sitter),
});
type Deal = z.output<typeof Deal>;

export const deals = defineDocument({
  kind: "built_in_hokm_deal",
  version: 1,
  correctClock: timesAt({ days: ["day"] }),
  schema: Deal,
});

/** Today's deal, if anyone has begun it. */
export async function dealInPlay(ctx: QueryContext): Promise<Deal | undefined> {
  const latest = await ctx.get(deals, LATEST);
  return latest && latest.day >= ctx.today.number ? latest : undefined;
}

/**
 * The day's first player has it shuffled, by the realm's secure generator, so the date tells nothing
 * of it. It keeps the settings of that moment all day.
 */
export async function todaysDeal(ctx: CommandContext): Promise<Deal> {
  const inPlay = await dealInPlay(ctx);
  if (inPlay) return inPlay;

  const { daily, samples } = ctx.settings(hokmSettings);
  const bots: Sitter[] = [];
  while (bots.length < 3) bots.push(inviteBot(ctx, daily.bots, bots));
  const deal = {
    day: ctx.today.number,
    seed: between(ctx.random, 0, 2 ** 30),
    samples: daily.bots === "ordinary" ? 0 : samples[daily.bots],
    decks: Array.from({ length: daily.rounds }, () => writeCards(shuffled(ctx.random, DECK))),
    strength: daily.bots,
    bots,
  };
  ctx.put(deals, LATEST, deal);
  return deal;
}

/** Its finished rounds count, unless the day has ended, and with it the secrecy of its cards. */
export async function scoreDaily(ctx: CommandContext, table: RunningTable): Promise<void> {
  const [person] = peopleAt(table);
  if (!table.daily || !person || table.daily.day < ctx.today.number) return;
  const score = dailyScoreOf(table.match.results);
  await amendVisitor(ctx, person.player, {
    daily: { day: table.daily.day, table: table.id, score },
  });
  if (hasDailyEvent(ctx)) ctx.emit(DAILY_PLAYED, { score }, playerKey(person.player));
}
