// Plays Adventure's production rules and default settings with a seeded generator, and prints each
// balance figure. Run it with `npx tsx bench/adventure.ts`.
import { pathToFileURL } from "node:url";
import { between, pick, seededRandom, type Random } from "../src/engine/index.ts";
import { animalOf, changeZoo, newcomer } from "../src/games/adventure/rules/adventurer.ts";
import {
  battle,
  rivalRange,
  scout,
  scoutedFoes,
  type Foe,
} from "../src/games/adventure/rules/battle.ts";
import { hunt, openLootbox, type Loot } from "../src/games/adventure/rules/catches.ts";
import { dangerOf, descend, ENTRANCE } from "../src/games/adventure/rules/dungeon.ts";
import { takeIn } from "../src/games/adventure/rules/growth.ts";
import { advisedPlan, TACTICS, type Plan } from "../src/games/adventure/rules/tactics.ts";
import { sell, totalOf } from "../src/games/adventure/rules/sale.ts";
import { teamStrength, withBestTeam } from "../src/games/adventure/rules/team.ts";
import { adventureSettings } from "../src/games/adventure/settings.ts";
import type { Adventurer } from "../src/games/adventure/state.ts";
import { weaponItems } from "../src/games/adventure/weapons.ts";

export const rules = adventureSettings.schema.parse(adventureSettings.defaults);

const WEAPONS = Object.entries(weaponItems).map(([id, { rarity }]) => ({ id, rarity }));
const ANIMALS = Object.keys(rules.animals);
const TODAY = 1;

function teamOf(members: [animal: string, weapon: string | null][], level: number): Adventurer {
  const xp = (rules.levels.xpStep * level * (level - 1)) / 2;
  return {
    ...newcomer(rules),
    zoo: Object.fromEntries(members.map(([animal]) => [animal, { count: 1, xp }])),
    team: members.map(([animal, weapon]) => ({ animal, weapon })),
  };
}

// prettier-ignore
export const TEAMS = {
  starter: newcomer(rules),
  middle: teamOf([["lion", "iron_sword"], ["grey_wolf", "oak_club"], ["brown_bear", "buckler"]], 10),
  late: teamOf([["griffin", "storm_hammer"], ["hydra", "soul_scythe"], ["kraken", "mirror_aegis"]], 40),
};

/** Teams that players could field, in the range from which the server picks a rival. */
function rivalsOf(me: Adventurer, count: number, random: Random): Adventurer[] {
  const [min, max] = rivalRange(rules, me);
  const rivals: Adventurer[] = [];
  while (rivals.length < count) {
    // Squaring favours the low rarities and levels, where weak teams' rivals are found.
    const lowish = (size: number): number => Math.floor(size * random() ** 2);
    const rarest = ANIMALS.slice(0, 3 + lowish(ANIMALS.length - 2));
    const animals = new Set([0, 1, 2].map(() => pick(random, rarest)));
    const arm = (): string | null =>
      between(random, 0, 2) === 0 ? null : (WEAPONS[lowish(WEAPONS.length)]?.id ?? null);
    const members = [...animals].map((animal): [string, string | null] => [animal, arm()]);
    const rival = teamOf(members, 1 + lowish(rules.levels.max));
    const strength = teamStrength(rules, rival);
    if (animals.size === 3 && strength >= min && strength <= max) rivals.push(rival);
  }
  return rivals;
}

export type Opponents = "generated" | "rivals" | "mirror";

type Planner = (foes: Foe[], random: Random) => Plan;

/** A careless player presses any tactic and any foe, and a thoughtful one follows the game's hint. */
export const PLANNERS = {
  automatic: undefined,
  careless: (foes, random) => ({
    tactic: pick(random, TACTICS),
    target: between(random, 1, foes.length),
  }),
  thoughtful: advisedPlan,
} satisfies Record<string, Planner | undefined>;

function fightOne(
  me: Adventurer,
  rival: Adventurer | undefined,
  random: Random,
  planner?: Planner,
): ReturnType<typeof battle> {
  if (!planner) return battle(rules, me, { rival, today: TODAY }, random);
  const ready = scout(rules, me, rival && { id: "rival", adventurer: rival }, random);
  const plan = planner(scoutedFoes(rules, ready) ?? [], random);
  return battle(rules, ready, { today: TODAY, plan }, random);
}

/** The team gains no levels here, so the figures are those of the team as given. */
export function fightMany(
  me: Adventurer,
  against: Opponents,
  battles: number,
  random: Random,
  planner?: Planner,
): { winRate: number; bestStreak: number } {
  const rivals = {
    generated: () => [undefined],
    rivals: () => rivalsOf(me, Math.ceil(battles / 100), random),
    mirror: () => [me],
  }[against]();
  let [victories, streak, bestStreak] = [0, 0, 0];
  for (let fought = 0; fought < battles; fought++) {
    const { won } = fightOne(me, pick(random, rivals), random, planner).fight;
    victories += Number(won);
    streak = won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { winRate: victories / battles, bestStreak };
}

/** The share of fresh hunts that found each rarity, and that dropped a lootbox. */
export function huntOdds(hunts: number, random: Random): Record<string, number> {
  const shares: Record<string, number> = {};
  for (let made = 0; made < hunts; made++) {
    const { animal, lootbox } = hunt(rules, TEAMS.starter, TODAY, random);
    for (const key of [animalOf(rules, animal).rarity, ...(lootbox ? ["lootbox"] : [])]) {
      shares[key] = (shares[key] ?? 0) + 1 / hunts;
    }
  }
  return shares;
}

/** Someone who acts at every cooldown, fields their best team and sells every duplicate. */
class Grinder {
  #me: Adventurer;
  #coins = 0;
  readonly #weapons: string[];
  readonly #random: Random;
  readonly #planner: Planner | undefined;

  constructor(start: Adventurer, random: Random, planner?: Planner) {
    this.#planner = planner;
    this.#me = start;
    this.#weapons = start.team.flatMap(({ weapon }) => weapon ?? []);
    this.#random = random;
  }

  /** The coins gained in the next hour of the same day, after the cost of its hunts. */
  playHour(): number {
    this.#coins = 0;
    const turns = 3600 / Math.min(rules.hunt.cooldownSeconds, rules.battle.cooldownSeconds);
    for (let turn = 1; turn <= turns; turn++) {
      this.#hunt();
      const fought = fightOne(this.#me, undefined, this.#random, this.#planner);
      this.#me = fought.adventurer;
      this.#coins += fought.coins;
      if (turn % 20 === 0) this.#me = withBestTeam(rules, this.#me, this.#weapons);
    }
    this.#delve();
    const sale = sell(rules, this.#me, { duplicates: true });
    if (!sale.ok) return this.#coins;
    this.#me = sale.value.adventurer;
    return this.#coins + totalOf(sale.value.sold, "coins");
  }

  get #droppable(): typeof WEAPONS {
    return WEAPONS.filter(({ id }) => !this.#weapons.includes(id));
  }

  #take(from: Adventurer, { coins, animals, weapons }: Loot): void {
    this.#me = animals.reduce((me, animal) => takeIn(rules, me, animal).adventurer, from);
    this.#coins += coins;
    this.#weapons.push(...weapons);
  }

  #hunt(): void {
    const { adventurer, animal } = hunt(rules, this.#me, TODAY, this.#random);
    this.#take(adventurer, { coins: -rules.hunt.cost, animals: [animal], weapons: [] });
    const box = openLootbox(rules, this.#me, this.#droppable, this.#random);
    if (box.ok) this.#take(box.value.adventurer, box.value.loot);
  }

  /** Leaves before the first floor that is rated hard. */
  #delve(): void {
    for (let run = ENTRANCE; ;) {
      const step = descend(rules, this.#me, { run, droppable: this.#droppable }, this.#random);
      this.#me = step.adventurer;
      if (step.status === "lost") return;
      const goesOn = ["low", "fair"].includes(dangerOf(rules, this.#me, step.floor + 1));
      if (!this.#me.run || !goesOn) return this.#take({ ...this.#me, run: null }, step.loot);
      run = this.#me.run;
    }
  }
}

const withZoo = (team: Adventurer, has: (rarity: string) => boolean): Adventurer =>
  ANIMALS.filter((id) => has(animalOf(rules, id).rarity)).reduce(
    (me, animal) => changeZoo(me, animal, { count: me.zoo[animal] ? 0 : 1 }),
    team,
  );

export const PLAYERS = {
  new: TEAMS.starter,
  late: withZoo(TEAMS.late, (rarity) => rarity !== "boundless"),
};

const mean = (values: number[]): number =>
  Math.round(values.reduce((sum, value) => sum + value, 0) / values.length);

/** Coins from the first two hours of a day. The daily reward and achievements are left out. */
export function earnings(
  start: Adventurer,
  players: number,
  random: Random,
  planner?: Planner,
): { firstHour: number; firstHourMedian: number; secondHour: number } {
  const days = Array.from({ length: players }, () => {
    const grinder = new Grinder(start, random, planner);
    return { first: grinder.playHour(), second: grinder.playHour() };
  });
  const first = days.map((day) => day.first).sort((a, b) => a - b);
  return {
    firstHour: mean(first),
    firstHourMedian: first[Math.floor(players / 2)] ?? 0,
    secondHour: mean(days.map((day) => day.second)),
  };
}

/** The mean gain of paying for a hunt and selling its catch, once the day's fresh hunts are gone. */
export function waryHuntProfit(hunts: number, random: Random): number {
  const complete = withZoo(TEAMS.late, () => true);
  const me = { ...complete, hunts: { day: TODAY, count: rules.hunt.freshPerDay } };
  let profit = 0;
  for (let made = 0; made < hunts; made++) {
    const { adventurer, animal } = hunt(rules, me, TODAY, random);
    const sale = sell(rules, changeZoo(adventurer, animal, { count: 1 }), { animal, count: 1 });
    profit += (sale.ok ? totalOf(sale.value.sold, "coins") : 0) - rules.hunt.cost;
  }
  return profit / hunts;
}

function report(random: Random): void {
  const percent = (share: number): number => Number((share * 100).toFixed(3));
  const fights = Object.entries(TEAMS).flatMap(([team, me]) =>
    (["generated", "rivals", "mirror"] as const)
      .filter((against) => against !== "mirror" || team === "starter")
      .map((against) => {
        const { winRate, bestStreak } = fightMany(me, against, 5000, random);
        return { team, against, "won %": percent(winRate), bestStreak };
      }),
  );
  console.table(fights);
  const plans = Object.entries(PLANNERS).map(([player, planner]) => {
    const rates = Object.entries(TEAMS).map(([team, me]): [string, number] => [
      `${team} won %`,
      percent(fightMany(me, "generated", 5000, random, planner).winRate),
    ]);
    return { player, ...Object.fromEntries(rates) };
  });
  console.table(plans);
  const odds = Object.entries(huntOdds(200_000, random));
  console.table(Object.fromEntries(odds.map(([key, share]) => [key, { "%": percent(share) }])));
  console.table(
    (["automatic", "thoughtful"] as const).flatMap((battles) =>
      Object.entries(PLAYERS).map(([player, me]) => ({
        player,
        battles,
        ...earnings(me, 300, random, PLANNERS[battles]),
      })),
    ),
  );
  console.log(`Coins from a wary hunt and its sale: ${waryHuntProfit(10_000, random)}`);
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) report(seededRandom(1));
