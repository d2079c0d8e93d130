import { expect, test } from "vitest";
import { newcomer, openGuild } from "../../../../../test/support/guilds.ts";
import { HOUR } from "../../../../engine/index.ts";

// Every guild figure is the default. Only Adventure is hurried: one battle trains a team fully.
const settings = { adventure: { battle: { animalXp: { win: 1e5, loss: 1e5 } } } };

async function open(size) {
  const { hall, id, leader, members } = await openGuild(size, { settings, open: true });
  const list = async () =>
    (await leader.call("GET /v1/guilds/{guild}/achievements", { guild: id })).data;
  const held = async () => (await list()).flatMap((each) => (each.unlockedAt ? each.id : []));

  /** The fighters attack every hour until the boss falls. */
  async function beat(boss, fighters = members) {
    await leader.raid(boss);
    for (let hour = 0; hour < 24; hour++) {
      const attacks = await Promise.allSettled(fighters.map((each) => each.attack()));
      hall.clock.advance(HOUR);
      const last = attacks.find(({ value }) => value?.raid.status === "won");
      if (last) return last.value.earned;
    }
    throw new Error(`${boss} was not beaten`);
  }

  async function train(player) {
    for (const animal of ["griffin", "hydra", "kraken"]) {
      await hall.call("POST /v1/players/{id}/animals", { animal }, { player: player.id });
    }
    await player.call("POST /v1/players/{id}/best-team");
    await player.call("POST /v1/players/{id}/battles");
  }
  await leader.deposit(40_000);
  return { hall, id, leader, members, list, held, beat, train };
}

test("the twelve have their ids, names and icons, and belong to no player", async () => {
  const { leader, list } = await open(1);
  const all = await list();
  expect(all.map(({ id, name, emoji }) => `${id} ${name} ${emoji}`)).toEqual([
    "first_blood First Blood ⚔️",
    "raid_veterans Raid Veterans ⚔️",
    "guild_treasury Guild Treasury 💰",
    "treasure_empire Treasure Empire 💰",
    "boss_hunter Boss Hunter 👑",
    "titan_breakers Titan Breakers 👑",
    "guild_rising Guild Rising 📈",
    "legendary_order Legendary Order 📈",
    "full_house Full House 👥",
    "perfect_coord Perfect Coordination 👥",
    "david_vs_goliath David vs Goliath 🎯",
    "flawless_victory Flawless Victory ✨",
  ]);
  const own = (await leader.call("GET /v1/players/{id}/achievements")).data;
  expect(own.filter(({ category }) => category === "guild")).toEqual([]);
});

test("starter teams earn the first four, each only when its goal is met", async () => {
  const { hall, id, members, beat } = await open(4);
  // The troll knocks starters out, and four members are too few to be called coordinated.
  expect(await beat("bog_troll")).toEqual(["first_blood"]);
  expect(await beat("goblin_king")).toEqual(["flawless_victory"]);
  const fifth = await newcomer(hall, "fifth");
  await fifth.ask(id);
  expect(await beat("bog_troll")).toEqual([]);
  expect(await beat("bog_troll", [...members, fifth])).toEqual(["perfect_coord"]);
});

test("a boss five levels up earns David vs Goliath, and one four levels up does not", async () => {
  const bold = await open(1);
  await bold.train(bold.leader);
  expect(await bold.beat("brood_queen")).toContain("david_vs_goliath");

  const wary = await open(1);
  await wary.train(wary.leader);
  await wary.beat("bog_troll");
  expect((await wary.leader.guild()).level).toBe(2);
  expect(await wary.beat("brood_queen")).not.toContain("david_vs_goliath");
});

test("one guild earns all twelve by play, and keeps them when its members change", async () => {
  const { hall, id, leader, members, held, beat, train } = await open(19);
  const last = await newcomer(hall, "last");
  expect(await held()).toEqual([]);
  expect((await last.ask(id)).earned).toEqual(["full_house"]);
  members.push(last);
  await Promise.all(members.map(train));

  await leader.grant(1_500_000);
  expect((await leader.deposit(59_999)).earned).toEqual([]);
  expect((await last.deposit(1)).earned).toEqual(["guild_treasury"]);
  expect((await leader.deposit(900_000)).earned).toEqual(["treasure_empire"]);

  await beat("goblin_king");
  expect(await beat("bog_troll")).not.toContain("boss_hunter");
  expect(await beat("brood_queen")).toContain("boss_hunter");
  expect(await held()).not.toContain("titan_breakers");
  expect(await beat("titan")).toEqual(expect.arrayContaining(["titan_breakers", "guild_rising"]));

  while ((await leader.guild()).level < 20) {
    expect(await held()).not.toContain("legendary_order");
    await beat("azhi_dahaka");
  }
  while ((await leader.guild()).raidsWon < 25) {
    expect(await held()).not.toContain("raid_veterans");
    await beat("goblin_king", [leader]);
  }

  await Promise.all(members.slice(0, -1).map((each) => each.leave()));
  expect(await held()).toHaveLength(12);
  await hall.expectCleanAudit();
});
