// What an encounter does by itself: it is stored, woken by its timer, and settled.
import {
  command,
  playerKey,
  SECOND,
  topicChanged,
  z,
  type CommandContext,
  XP,
} from "guildhall/sdk";
import { noteCareer, payBounty, release } from "./escrow.ts";
import { advance, nextMoveAt } from "./rules/clock.ts";
import { isUp, verdictOf } from "./rules/fight.ts";
import { LOBBY_TOPIC, topicOf, type Outcome } from "./rules/terms.ts";
import { strikeSettings } from "./settings.ts";
import { careers, encounters, type Encounter, type Fighter } from "./state.ts";

export function store(ctx: CommandContext, encounter: Encounter): Encounter {
  const { id, practice, leader } = encounter;
  ctx.put(encounters, id, encounter);
  // A practice changes every second, and concerns nobody else.
  topicChanged(ctx, topicOf(id), practice ? leader : undefined);
  return encounter;
}

/** An encounter has one timer at a time, so whatever ends it also replaces its expiry. */
const wakeAt = (ctx: CommandContext, id: string, at: number): void =>
  ctx.schedule(topicOf(id), { at, command: wakeEncounter, input: { id } });

export function setTimer(ctx: CommandContext, { id, fight, endsAt }: Encounter): void {
  wakeAt(ctx, id, Math.min(endsAt, nextMoveAt(fight, ctx.now)));
}

export function discard(ctx: CommandContext, id: string): void {
  ctx.remove(encounters, id);
  ctx.cancel(topicOf(id));
}

/** Settles one player's part in a fight, and returns what they won. */
async function conclude(
  ctx: CommandContext,
  { fight }: Encounter,
  fighter: Fighter,
  outcome: Outcome,
): Promise<Encounter["bounties"][number]> {
  const { id, role, deeds } = fighter;
  const { bounty, xp } = ctx.settings(strikeSettings).bosses[fight.boss];
  const won = outcome === "won";
  await release(ctx, fighter, won ? "returned" : "forfeited");

  const { wonOn: before = {} } = (await ctx.get(careers, id)) ?? {};
  const isDue = won && (before[fight.boss] ?? 0) < ctx.today.number;
  const wonOn = isDue ? { ...before, [fight.boss]: ctx.today.number } : before;
  const paid = isDue ? await payBounty(ctx, id, bounty) : 0;
  if (won) {
    await noteCareer(ctx, id, { wonOn });
    await ctx.give({ [XP]: xp }, { subject: playerKey(id), reason: "strike_bounty" });
  }

  const last = fight.log.at(-1);
  const facts = {
    ...deeds,
    boss: fight.boss,
    role,
    outcome,
    bounty: paid,
    bossesBeaten: Object.keys(wonOn).length,
    failures: fight.failures,
    standing: fight.party.filter(isUp).length,
    finishedWith: won && last?.who === id ? last.kind : "",
  };
  ctx.emit("strike_ended", facts, playerKey(id));
  return { to: id, amount: paid, xp: won ? xp : 0 };
}

export async function end(
  ctx: CommandContext,
  encounter: Encounter,
  outcome: Outcome,
): Promise<Encounter> {
  const { id, practice, fight } = encounter;
  const bounties: Encounter["bounties"] = [];
  // A badge has one owner and goes to the first event, which is that of the final blow.
  const finisher = fight.log.at(-1)?.who;
  const party = fight.party.toSorted((a, b) => +(b.id === finisher) - +(a.id === finisher));
  for (const fighter of practice ? [] : party) {
    if (outcome === "disbanded") await release(ctx, fighter, "refunded");
    else bounties.push(await conclude(ctx, encounter, fighter, outcome));
    ctx.notify(fighter.id, "strike_ended", { encounter: id, boss: fight.boss, outcome });
  }
  if (!practice) topicChanged(ctx, LOBBY_TOPIC);
  wakeAt(ctx, id, ctx.now + ctx.settings(strikeSettings).keepSeconds * SECOND);
  return store(ctx, { ...encounter, outcome, bounties });
}

export const wakeEncounter = command({
  name: "wake_strike_encounter",
  summary: "Moves the boss or a computer ally, ends what has run out of time, or forgets the past.",
  access: "system",
  input: z.strictObject({ id: z.string() }),
  async run(ctx, { id }): Promise<Record<string, never>> {
    const before = await ctx.get(encounters, id);
    if (!before || before.outcome) {
      discard(ctx, id);
    } else if (ctx.now >= before.endsAt) {
      await end(ctx, before, before.fight.telegraph ? "timed_out" : "disbanded");
    } else {
      const fight = advance(ctx.settings(strikeSettings), before.fight, ctx.now, ctx.random);
      const verdict = verdictOf(fight);
      if (verdict) await end(ctx, { ...before, fight }, verdict);
      else setTimer(ctx, fight === before.fight ? before : store(ctx, { ...before, fight }));
    }
    return {};
  },
});
