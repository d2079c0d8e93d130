import { describe, expect, test } from "vitest";
import { measure, playFight, rules, STYLES } from "../../../../../bench/strike.ts";
import { pick, seededRandom, unwrap } from "../../../../engine/index.ts";
import { act } from "./actions.ts";
import { announce, land, standingOf } from "./boss.ts";
import { advance } from "./clock.ts";
import { enlist, fighterOf, summon } from "./fight.ts";
import { BOSS_LOOKS } from "./looks.ts";
import { ACTIONS, BOSSES, LINE_UP, rankOf } from "./terms.ts";

const IDS = ["tank", "healer", "a", "b", "c"];
/** No spread and no critical hit. It marks the middle of the party first: `a`. */
const even = () => 0.5;

function facing(move, boss = "golem") {
  const party = IDS.reduce(
    (fight, id, at) =>
      enlist(rules, fight, { id, role: LINE_UP[at], computer: false, committed: 0 }),
    summon(rules, boss),
  );
  return announce(rules, { ...party, turn: rules.bosses[boss].rotation.indexOf(move) }, 0, even);
}

/** Plays deeds such as "tank defend". */
const play = (fight, ...deeds) =>
  deeds.reduce((sofar, deed) => {
    const [id, action] = deed.split(" ");
    return unwrap(act(rules, sofar, { id, action, now: 0 }, even));
  }, fight);
const withHealth = (fight, health) => ({
  ...fight,
  party: fight.party.map((each) => ({ ...each, health: health[each.id] ?? each.health })),
});
const healthOf = ({ party }) => party.map(({ health }) => health);
const total = (fight) => healthOf(fight).reduce((sum, each) => sum + each);

describe("actions", () => {
  test("each role is best at its own", () => {
    const hurt = withHealth(facing("tremor"), { b: 10 });
    const best = (score) => ["tank", "healer", "a"].sort((x, y) => score(y) - score(x))[0];
    expect(best((id) => -play(hurt, `${id} strike`).health)).toBe("a");
    expect(best((id) => total(play(hurt, `${id} heal`)))).toBe("healer");
    expect(best((id) => total(land(rules, play(hurt, `${id} defend`), 0, even)))).toBe("tank");
  });

  test("Strike builds the Energy that Defend and Heal spend", () => {
    const spent = play(facing("swipe"), "a defend");
    expect(() => play(spent, "a heal")).toThrow("strike_no_energy");
    expect(fighterOf(play(spent, "a strike", "a heal"), "a").energy).toBe(0);
  });

  test("Revive adds 1 to every downed player, 2 from a Healer, and 3 gets them up", () => {
    const once = play(withHealth(facing("swipe"), { a: 0, b: 0 }), "tank revive");
    const third = play(withHealth(once, { c: 0 }), "tank revive");
    expect(third.party.map(({ revival }) => revival)).toEqual([0, 0, 2, 2, 1]);
    expect(healthOf(play(third, "tank revive"))).toEqual([160, 100, 35, 35, 0]);
    const all = play(third, "healer revive");
    expect(healthOf(all)).toEqual([160, 100, 35, 35, 35]);
    expect(fighterOf(all, "healer").deeds).toMatchObject({ raised: 3, mostRaised: 3 });
    expect(healthOf(play(third, "healer heal"))).toEqual([160, 100, 0, 0, 0]);
  });

  test.each([
    [["a revive"], "strike_nobody_down"],
    [["a limit"], "strike_gauge_low"],
    [["a strike", "a defend", "a defend"], "strike_guarding"],
    [["nobody strike"], "strike_not_in_party"],
  ])("%j is refused with %s", (deeds, code) => {
    expect(() => play(facing("swipe"), ...deeds)).toThrow(code);
  });

  test("the party's actions fill one gauge, which a Limit Break empties", () => {
    const full = play(
      facing("swipe"),
      ...Array(8)
        .fill(IDS.map((id) => `${id} strike`))
        .flat(),
    );
    const after = play(full, "a limit");
    expect([full.gauge, after.gauge, full.health - after.health]).toEqual([100, 0, 300]);
    expect(() => play(after, "b limit")).toThrow("strike_gauge_low");
    expect(play(full, "tank limit").party.every(({ guarding }) => guarding)).toBe(true);
  });
});

describe("bosses", () => {
  const strikes = (count) => Array(count).fill("b strike");
  test.each([
    ["golem", ["tank defend", "a defend", "b defend"], ["tank defend", "a defend"]],
    ["wyrm", ["healer heal", "a heal", "b heal"], ["healer heal", "a heal"]],
    ["queen", strikes(5), strikes(6)],
    ["kraken", ["a limit", ...strikes(4)], strikes(13)],
    ["lich", ["tank revive", "tank revive", "tank revive"], ["tank revive", "tank revive"]],
    ["king", ["a limit"], strikes(15)],
  ])("the signature move of the %s needs its answer", (boss, enough, tooLittle) => {
    const fight = { ...facing(BOSS_LOOKS[boss].signature, boss), gauge: 100 };
    const [answered, failed] = [enough, tooLittle].map((deeds) => play(fight, ...deeds));
    expect(standingOf(rules, answered, answered.telegraph).answered).toBe(true);
    const [spared, punished] = [answered, failed].map((each) => land(rules, each, 0, even));
    expect([spared.failures, punished.failures]).toEqual([0, 1]);
    expect(total(spared) - total(punished)).toBeGreaterThan(100);
  });

  test("a guarding Tank takes the blow that was aimed at another", () => {
    const after = (...deeds) => healthOf(land(rules, play(facing("swipe"), ...deeds), 0, even));
    expect(after()).toEqual([160, 100, 25, 100, 100]);
    expect(after("a defend")).toEqual([160, 100, 62, 100, 100]);
    expect(after("tank defend")).toEqual([142, 100, 100, 100, 100]);
  });

  test("a newcomer makes the boss bigger, and leaves the share of its health alone", () => {
    const half = { ...facing("swipe"), health: rules.bosses.golem.health / 2 };
    const grown = enlist(rules, half, { id: "d", role: "dps", computer: false, committed: 0 });
    expect(grown.fullHealth).toBeGreaterThan(half.fullHealth * 1.2);
    expect(grown.health / grown.fullHealth).toBeCloseTo(0.5, 3);
  });

  test("computer allies leave the first half of a turn for the player to answer", () => {
    const fight = facing("swipe");
    const party = fight.party.map((each) => ({ ...each, computer: each.id !== "a" }));
    const deedAt = (now) => advance(rules, { ...fight, party }, now, even).log.at(-1);
    expect(deedAt(7000)).toMatchObject({ who: "tank", kind: "strike" });
    expect(deedAt(8000)).toMatchObject({ who: "tank", kind: "defend" });
  });

  test("a move whose moment passed long ago is announced afresh", () => {
    const fight = facing("swipe");
    expect(advance(rules, fight, 15_200, even).turn).toBe(1);
    expect(advance(rules, fight, 90_000, even)).toMatchObject({
      turn: 0,
      telegraph: { landsAt: 105_000 },
    });
  });
});

test.each([
  [4, "sprout"],
  [5, "adventurer"],
  [24, "adventurer"],
  [25, "warrior_of_light"],
])("%i wins make a player %s", (wins, rank) => {
  expect(rankOf(wins).rank).toBe(rank);
});

test.each(BOSSES)("random play against the %s keeps every figure in range, and ends", (boss) => {
  const random = seededRandom(BOSSES.indexOf(boss));
  const within = (value, most) => Number.isInteger(value) && value >= 0 && value <= most;
  const isSound = (fight) =>
    within(fight.health, fight.fullHealth) &&
    within(Math.floor(fight.gauge), 100) &&
    fight.party.every(
      ({ role, health, energy, revival }) =>
        within(health, rules.roles[role].health) &&
        within(energy, rules.energy.most) &&
        within(revival, health === 0 ? 2 : 0),
    );
  for (const size of [5, 6, 13, 40]) {
    const unsound = [];
    const party = { size, style: () => pick(random, ACTIONS) };
    const { seconds } = playFight(boss, party, random, (f) => isSound(f) || unsound.push(f));
    expect(unsound).toEqual([]);
    expect(seconds).toBeLessThan(rules.fightSeconds);
  }
});

describe("by simulation", () => {
  const against = (boss, style, size, fights) => measure(boss, { style, size }, fights);

  test("a sensible five beat the first boss 60 to 85 times in 100, and strikers under 30", () => {
    const { percent } = against("golem", STYLES.sensible, 5, 300);
    expect(percent).toBeGreaterThanOrEqual(60);
    expect(percent).toBeLessThanOrEqual(85);
    expect(against("golem", STYLES.striking, 5, 100).percent).toBeLessThan(30);
  });

  test("twenty still have a fight", () => {
    const { percent, seconds } = against("golem", STYLES.sensible, 20, 40);
    expect(percent).toBeGreaterThan(40);
    expect(percent).toBeLessThan(95);
    expect(seconds).toBeGreaterThan(180);
  });

  test.each(BOSSES)("the %s can be beaten, but not by ignoring its moves", (boss) => {
    expect(against(boss, STYLES.attentive, 5, 30).percent).toBeGreaterThan(25);
    expect(against(boss, STYLES.heedless, 5, 30).percent).toBeLessThan(10);
  });
});
