import { defineSettings, z } from "guildhall/sdk";
import { NAMES } from "./names.ts";
import { ANSWERS, BOSSES, FULL_PARTY, MOVES, ROLES } from "./rules/terms.ts";

const Figure = z.int().nonnegative().max(1_000_000);
const Seconds = z.int().positive().max(2_592_000);
const Percent = z.number().min(0).max(100);

const Role = z.strictObject({
  health: Figure.positive().describe("The role's full health."),
  strike: Figure.positive().describe("The damage of its attack."),
  guard: Percent.describe("What Defend takes off the next hit."),
  cover: Percent.describe("What Defend takes off everyone's next hit."),
  heal: Figure.describe("The health that its Heal gives."),
  limit: z
    .strictObject({ damage: Figure, heal: Figure, guardsAll: z.boolean() })
    .describe("Its limit break: the damage, the healing, and whether it guards the party."),
});

const Move = z.strictObject({
  answer: z.enum(ANSWERS).describe("What the party must do to blunt the move."),
  need: Figure.positive().describe("How much of the answer it takes."),
  answered: Figure.describe("The damage to each who is hit, when the party has answered."),
  failed: Figure.describe("The damage to each who is hit, when it has not answered."),
  regain: Percent.describe("The health that the boss gets back, when the party has not answered."),
});

const Boss = z.strictObject({
  health: Figure.positive().describe("The boss's health against the smallest full party."),
  might: z.number().positive().max(100).describe("Multiplies the damage of its moves."),
  crowdPercent: Percent.describe("What it gains in health and damage each time a party doubles."),
  rotation: z.array(z.enum(MOVES)).min(1).describe("Its moves, in the order in which they repeat."),
  bounty: Figure.describe("The cookies for a player's first win of the day against it."),
  xp: Figure.describe("The XP for a win."),
});

const Rules = z.strictObject({
  commitment: Figure.positive().describe(
    "The cookies that each player puts down, and gets back with a win.",
  ),
  recruitSeconds: Seconds.describe("How long a party may gather before it is disbanded."),
  fightSeconds: Seconds.describe("After this long, a fight is lost."),
  actionSeconds: Seconds.describe("The wait between one player's actions."),
  turnSeconds: Seconds.describe("From the announcement of a boss's move until it lands."),
  keepSeconds: Seconds.describe("How long an encounter can be read after it has ended."),
  mostPlayers: z.int().min(FULL_PARTY).max(40).describe("The largest party."),
  furyPercent: Percent.describe("What each turn adds to the boss's damage."),
  criticalPercent: Percent.describe("How often an attack is critical."),
  revivedPercent: Percent.positive().describe("The health with which a player gets up."),
  energy: z
    .strictObject({ start: Figure, most: z.int().min(1).max(10), cost: Figure })
    .describe("A player's energy at the start, its most, and what Defend and Heal cost."),
  gauge: z
    .strictObject({ perAction: Percent, perAnswer: Percent })
    .describe("What an action, and an answered move, add to the limit gauge."),
  roles: z.record(z.enum(ROLES), Role),
  moves: z.record(z.enum(MOVES), Move),
  bosses: z.record(z.enum(BOSSES), Boss),
});
export type Rules = z.output<typeof Rules>;

// prettier-ignore
export const strikeSettings = defineSettings({
  id: "strike",
  labels: {
    commitment: { en: "Cost of joining a fight", fa: "ورودی نبرد" },
    recruitSeconds: { en: "Time to gather a party", fa: "مهلت جمع شدن گروه" },
    fightSeconds: { en: "Time limit of a fight", fa: "سقف زمان نبرد" },
    actionSeconds: { en: "Action cooldown", fa: "زمان انتظار هر حرکت" },
    turnSeconds: { en: "Length of a boss’s turn", fa: "مدت نوبت غول" },
    mostPlayers: { en: "Most players in a party", fa: "سقف بازیکنان گروه" },
  },
  schema: Rules,
  defaults: {
    commitment: 100,
    recruitSeconds: 600,
    fightSeconds: 1800,
    actionSeconds: 5,
    turnSeconds: 15,
    keepSeconds: 604_800,
    mostPlayers: 40,
    furyPercent: 12,
    criticalPercent: 12,
    revivedPercent: 35,
    energy: { start: 3, most: 6, cost: 2 },
    gauge: { perAction: 2.5, perAnswer: 8 },
    roles: {
      dps:    { health: 100, strike: 30, guard: 50, cover: 0,  heal: 8,  limit: { damage: 300, heal: 0,  guardsAll: false } },
      tank:   { health: 160, strike: 18, guard: 70, cover: 20, heal: 8,  limit: { damage: 180, heal: 0,  guardsAll: true } },
      healer: { health: 100, strike: 15, guard: 50, cover: 0,  heal: 24, limit: { damage: 150, heal: 50, guardsAll: false } },
    },
    moves: {
      swipe:        { answer: "cover",  need: 1,   answered: 75, failed: 75,  regain: 0 },
      tremor:       { answer: "defend", need: 2,   answered: 35, failed: 50,  regain: 0 },
      rolling_pin:  { answer: "defend", need: 4,   answered: 50, failed: 75,  regain: 0 },
      boil_over:    { answer: "heal",   need: 4,   answered: 40, failed: 75,  regain: 0 },
      mirror_glaze: { answer: "hold",   need: 5,   answered: 30, failed: 70,  regain: 0 },
      rise:         { answer: "damage", need: 400, answered: 25, failed: 60,  regain: 5 },
      last_bite:    { answer: "revive", need: 2,   answered: 15, failed: 60,  regain: 8 },
      broil:        { answer: "limit",  need: 1,   answered: 30, failed: 100, regain: 0 },
    },
    bosses: {
      golem:  { health: 4050, might: 1,    crowdPercent: 25, bounty: 400,  xp: 120, rotation: ["swipe", "rolling_pin", "swipe", "tremor"] },
      wyrm:   { health: 3800, might: 1.05, crowdPercent: 6,  bounty: 500,  xp: 150, rotation: ["swipe", "boil_over", "swipe", "tremor"] },
      queen:  { health: 3200, might: 1.15, crowdPercent: 7,  bounty: 600,  xp: 180, rotation: ["swipe", "tremor", "mirror_glaze", "swipe"] },
      kraken: { health: 4100, might: 1.2,  crowdPercent: 0,  bounty: 750,  xp: 220, rotation: ["tremor", "swipe", "rise", "swipe"] },
      lich:   { health: 4100, might: 1.4,  crowdPercent: 21, bounty: 900,  xp: 260, rotation: ["swipe", "last_bite", "swipe", "tremor"] },
      king:   { health: 2900, might: 1,    crowdPercent: 10, bounty: 1200, xp: 350, rotation: ["swipe", "rolling_pin", "mirror_glaze", "broil", "swipe", "boil_over"] },
    },
  },
  names: () => NAMES,
});
