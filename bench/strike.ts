// Plays Crumble Strike's production rules and default settings with a seeded generator, and prints
// how often each kind of party wins. Run it with `npx tsx bench/strike.ts`.
import { pathToFileURL } from "node:url";
import { between, chance, SECOND, seededRandom, type Random } from "../src/engine/index.ts";
import { act, allow } from "../src/games/saucer/strike/rules/actions.ts";
import { announce, land } from "../src/games/saucer/strike/rules/boss.ts";
import { enlist, summon, verdictOf } from "../src/games/saucer/strike/rules/fight.ts";
import { advise, routineOf } from "../src/games/saucer/strike/rules/tactics.ts";
import { BOSSES, neededRole } from "../src/games/saucer/strike/rules/terms.ts";
import type { Action, BossId } from "../src/games/saucer/strike/rules/terms.ts";
import { strikeSettings } from "../src/games/saucer/strike/settings.ts";
import type { Fight, Fighter } from "../src/games/saucer/strike/state.ts";

export const rules = strikeSettings.schema.parse(strikeSettings.defaults);

/** People take up to this long to press, once they may. */
const HESITATION_MS = 3 * SECOND;
const SLIP_CHANCE = 0.2;

type Style = (fight: Fight, fighter: Fighter, random: Random) => Action | null;

export const STYLES = {
  /** Takes the advised action four times in five, and otherwise strikes without looking. */
  sensible: (fight, fighter, random) =>
    chance(random, SLIP_CHANCE) ? "strike" : advise(rules, fight, fighter),
  attentive: (fight, fighter) => advise(rules, fight, fighter),
  /** Heals, revives and spends the gauge, but never reads what the boss announces. */
  heedless: (fight, fighter) =>
    routineOf(rules, fight, fighter).find((action) => allow(rules, fight, fighter, action).ok) ??
    null,
  striking: () => "strike",
} satisfies Record<string, Style>;

interface Party {
  style: Style;
  size: number;
}

export function playFight(
  boss: BossId,
  { style, size }: Party,
  random: Random,
  watch?: (fight: Fight) => void,
): { fight: Fight; seconds: number } {
  let fight = summon(rules, boss);
  for (let place = 0; place < size; place++) {
    const [id, role] = [String(place), neededRole(fight.party)];
    fight = enlist(rules, fight, { id, role, computer: false, committed: 0 });
  }
  fight = announce(rules, fight, 0, random);
  const pressesAt = fight.party.map(() => between(random, 0, HESITATION_MS));

  let now = 0;
  while (!verdictOf(fight) && now < rules.fightSeconds * SECOND) {
    const landsAt = fight.telegraph?.landsAt ?? Infinity;
    now = Math.min(landsAt, ...pressesAt);
    if (now === landsAt) {
      fight = land(rules, fight, now, random);
    } else {
      const place = pressesAt.indexOf(now);
      const fighter = fight.party[place] as Fighter;
      const action = style(fight, fighter, random);
      const after = action && act(rules, fight, { id: fighter.id, action, now }, random);
      if (after?.ok) fight = after.value;
      // Whoever chooses to wait lets a whole action's time go by.
      const pause = fighter.health > 0 ? rules.actionSeconds * SECOND : SECOND;
      pressesAt[place] = now + pause + between(random, 0, HESITATION_MS);
    }
    watch?.(fight);
  }
  return { fight, seconds: now / SECOND };
}

export function measure(
  boss: BossId,
  party: Party,
  fights: number,
): { percent: number; seconds: number; falls: number } {
  const random = seededRandom(1);
  const played = Array.from({ length: fights }, () => playFight(boss, party, random));
  const mean = (of: (each: (typeof played)[number]) => number): number =>
    played.reduce((sum, each) => sum + of(each), 0) / fights;
  return {
    percent: mean(({ fight }) => (verdictOf(fight) === "won" ? 100 : 0)),
    seconds: mean(({ seconds }) => seconds),
    falls: mean(({ fight }) => fight.party.reduce((sum, { deeds }) => sum + deeds.falls, 0)),
  };
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) {
  const fights = Number(process.argv[2] ?? 500);
  const parties: [keyof typeof STYLES, number][] = [
    ["sensible", 5],
    ["attentive", 5],
    ["heedless", 5],
    ["striking", 5],
    ["sensible", 20],
  ];
  console.log(`Percent won, mean seconds and mean falls, over ${fights} fights each.`);
  const rows = parties.map(([name, size]) => {
    const cells = BOSSES.map((boss) => {
      const { percent, seconds, falls } = measure(boss, { style: STYLES[name], size }, fights);
      return [boss, `${percent.toFixed(1)}% ${seconds.toFixed(0)}s ${falls.toFixed(1)}`] as const;
    });
    return [`${size} ${name}`, Object.fromEntries(cells)] as const;
  });
  console.table(Object.fromEntries(rows));
}
