import { between, chance, command, pick, playerKey, Refusal, unwrap, XP } from "guildhall/sdk";
import { z, type CommandContext } from "guildhall/sdk";
import { gainLoot } from "../gains.ts";
import { battle, rivalRange, scout } from "../rules/battle.ts";
import { descend, ENTRANCE, leave, runAt, STATUSES } from "../rules/dungeon.ts";
import type { Run, Step } from "../rules/dungeon.ts";
import { TACTICS } from "../rules/tactics.ts";
import { TEAM_SIZE, teamStrength } from "../rules/team.ts";
import { adventureSettings } from "../settings.ts";
import { adventurers, droppableWeapons, loadAdventurer } from "../state.ts";
import { TEAM_LIST, type Adventurer } from "../state.ts";
import { FightView, Haul, LevelUps, Rival, ScoutedView, viewLoot } from "../views.ts";
import { viewScouted } from "./status.ts";

const RIVALS_LOOKED_AT = 10;

async function findRival(
  ctx: CommandContext,
  me: Adventurer,
): Promise<{ id: string; name: string; adventurer: Adventurer } | undefined> {
  const rules = ctx.settings(adventureSettings);
  if (!chance(ctx.random, rules.battle.rivalChance)) return undefined;
  const [min, max] = rivalRange(rules, me);
  // A random start keeps the weakest few teams in range from being everyone's opponents.
  const after = { sort: between(ctx.random, min, max), id: "" };
  const listed = await ctx.list(TEAM_LIST, { after, limit: RIVALS_LOOKED_AT });
  const candidates = listed.filter(({ id, sort }) => id !== ctx.player && sort <= max);
  if (candidates.length === 0) return undefined;

  const { id } = pick(ctx.random, candidates);
  const [subject] = await ctx.subjects([playerKey(id)]);
  if (!subject) return undefined;
  const adventurer = await loadAdventurer(ctx, id);
  // The list knows nothing of this batch, nor of settings that were changed since.
  const strength = teamStrength(rules, adventurer);
  if (strength < min || strength > max) return undefined;
  return { id, name: subject.name, adventurer };
}

export const scoutOpponent = command({
  name: "scout_opponent",
  summary: "Shows the opponent of the next battle. It stays the same until it is fought.",
  route: "POST /v1/players/{id}/battles/scouting",
  access: "self",
  uses: [adventurers],
  result: ScoutedView,
  async run(ctx) {
    const me = await loadAdventurer(ctx);
    const known = await viewScouted(ctx, me);
    if (known) return known;
    const after = scout(ctx.settings(adventureSettings), me, await findRival(ctx, me), ctx.random);
    ctx.put(adventurers, ctx.player, after);
    return (await viewScouted(ctx, after)) as ScoutedView;
  },
});

const BattleView = z.object({
  won: z.boolean(),
  rival: Rival,
  coins: z.int(),
  xp: z.int(),
  streak: z.int(),
  levelUps: LevelUps,
  fight: FightView,
});

export const fightBattle = command({
  name: "fight_battle",
  summary: "Fights a copy of another player's team, or a generated one.",
  route: "POST /v1/players/{id}/battles",
  access: "self",
  uses: [adventurers],
  input: z.strictObject({
    tactic: z.enum(TACTICS).optional().describe("Only against a scouted opponent."),
    target: z
      .int()
      .min(1)
      .max(TEAM_SIZE)
      .optional()
      .describe("The place of the scouted foe to strike first, from 1."),
  }),
  result: BattleView,
  async run(ctx, plan) {
    const rules = ctx.settings(adventureSettings);
    await ctx.useCooldown("battle", rules.battle.cooldownSeconds);
    const me = await loadAdventurer(ctx);
    const scouted = await viewScouted(ctx, me);
    if (!scouted && (plan.tactic ?? plan.target)) throw new Refusal("opponent_not_scouted");
    const found = scouted ? undefined : await findRival(ctx, me);
    const rival = scouted?.rival ?? found ?? null;
    const against = { rival: found?.adventurer, today: ctx.today.number, plan };
    const { adventurer, ...outcome } = battle(rules, me, against, ctx.random);
    const { won } = outcome.fight;

    ctx.put(adventurers, ctx.player, adventurer);
    await ctx.give({ coins: outcome.coins, [XP]: outcome.xp }, { reason: "battle" });
    ctx.emit("battle_fought", { won, rival: rival !== null });
    await ctx.settle();
    const streak = (await ctx.subject()).stats.battle_streak ?? 0;
    return { ...outcome, won, rival, streak };
  },
});

const StepView = z.object({
  status: z.enum(STATUSES),
  floor: z.int().describe("The floor that was just fought for, or left from."),
  loot: Haul.describe("At stake while `open`, paid when `left` or `cleared`, gone when `lost`."),
  xp: z.int(),
  levelUps: LevelUps,
  fight: FightView.nullable(),
});
export type StepView = z.output<typeof StepView>;

async function takeStep(ctx: CommandContext, { adventurer, ...step }: Step): Promise<StepView> {
  ctx.put(adventurers, ctx.player, adventurer);
  await ctx.give({ [XP]: step.xp }, { reason: "dungeon" });
  if (step.fight?.won) ctx.emit("dungeon_floor_cleared", { floor: step.floor });
  const loot =
    step.status === "left" || step.status === "cleared"
      ? await gainLoot(ctx, step.loot, "dungeon")
      : viewLoot(ctx.settings(adventureSettings), adventurer, step.loot);
  return { ...step, loot };
}

async function goDeeper(ctx: CommandContext, me: Adventurer, run: Run): Promise<StepView> {
  const droppable = await droppableWeapons(ctx);
  return takeStep(
    ctx,
    descend(ctx.settings(adventureSettings), me, { run, droppable }, ctx.random),
  );
}

export const enterDungeon = command({
  name: "enter_dungeon",
  summary: "Starts a dungeon run, and fights for its first floor.",
  route: "POST /v1/players/{id}/dungeon",
  access: "self",
  uses: [adventurers],
  result: StepView,
  async run(ctx) {
    const me = await loadAdventurer(ctx);
    if (me.run) throw new Refusal("in_dungeon", { floor: me.run.floor });
    await ctx.useCooldown("dungeon", ctx.settings(adventureSettings).dungeon.cooldownSeconds);
    return goDeeper(ctx, me, ENTRANCE);
  },
});

export const moveInDungeon = command({
  name: "move_in_dungeon",
  summary: "Leaves the dungeon with the loot, or risks it on the next floor.",
  route: "POST /v1/players/{id}/dungeon/moves",
  access: "self",
  uses: [adventurers],
  input: z.strictObject({
    action: z.enum(["descend", "leave"]),
    floor: z.int().nonnegative().describe("The floor that the team stands on."),
  }),
  result: StepView,
  async run(ctx, { action, floor }) {
    const me = await loadAdventurer(ctx);
    const run = unwrap(runAt(me, floor));
    return action === "leave" ? takeStep(ctx, leave(me, run)) : goDeeper(ctx, me, run);
  },
});
