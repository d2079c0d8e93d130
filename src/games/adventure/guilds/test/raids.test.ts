import { expect, test } from "vitest";
import { onBothDatabases, rawSql } from "../../../../../test/support/databases.ts";
import { asGuildmate, newcomer, openGuild, outcomeOf } from "../../../../../test/support/guilds.ts";
import { BALANCE_LIMIT, DAY, HOUR, MINUTE } from "../../../../engine/index.ts";

const sharesPaidTo = async (player) =>
  (await player.call("GET /v1/players/{id}/ledger")).data
    .filter(({ reason }) => reason === "guild_raid_share")
    .map(({ amount }) => amount);

test("only the leader starts a raid, one at a time, and the bank pays", async () => {
  const { leader, members } = await openGuild(2);
  expect(await outcomeOf(leader.attack())).toBe("no_guild_raid");
  expect(await outcomeOf(leader.raid("goblin_king"))).toBe("guild_bank_short");
  await members[1].deposit(1000);
  expect(await outcomeOf(members[1].raid("goblin_king"))).toBe("not_guild_leader");
  expect(await outcomeOf(leader.raid("constructor"))).toBe("unknown_raid_boss");
  const twice = await Promise.all([1, 2].map(() => outcomeOf(leader.raid("goblin_king"))));
  expect(twice).toEqual(["ok", "guild_raid_running"]);
  expect(await leader.guild()).toMatchObject({ bank: 800, raid: { health: 2000 } });
  expect(await leader.coins()).toBe(47_500);
});

test("a team is the player's Adventure team, and attacks once an hour in any guild", async () => {
  const { hall, leader, members } = await openGuild(2);
  const ann = members[1];
  await hall.call("POST /v1/players/{id}/animals", { animal: "lion" }, { player: ann.id });
  await ann.call("POST /v1/players/{id}/best-team");
  await leader.deposit(600);
  await leader.raid("bog_troll");
  const { fight, damage, raid } = await ann.attack();
  expect(fight.challengers.map(({ animal }) => animal)).toContain("lion");
  expect(raid.health).toBe(9000 - damage);
  expect(fight.turns.at(-1).health.at(-1)).toBe(raid.health);

  await ann.leave();
  await ann.found("Larks");
  await ann.deposit(200);
  await ann.raid("goblin_king");
  hall.clock.advance(59 * MINUTE);
  expect(await outcomeOf(ann.attack())).toBe("cooldown");
  hall.clock.advance(MINUTE);
  expect(await outcomeOf(ann.attack())).toBe("ok");
});

onBothDatabases("a raid", (kind) => {
  test("is paid once and by damage when six strike together, also to one who was removed", async () => {
    const { hall, leader, members } = await openGuild(7, { kind });
    const removed = members.pop();
    await leader.deposit(200);
    await leader.raid("goblin_king");
    await removed.attack();
    await leader.remove(removed.id);
    const outcomes = await Promise.all(members.map((each) => outcomeOf(each.attack())));
    expect(new Set(outcomes)).toEqual(new Set(["ok", "no_guild_raid"]));

    hall.clock.advance(2 * DAY);
    await hall.engine.fireTimers();
    const { raid, xp, raidsWon, bank } = await leader.guild();
    expect([raid.status, xp, raidsWon, bank]).toEqual(["won", 50, 1, 0]);
    for (const player of [removed, ...members]) {
      const hits = raid.attackers.filter(({ id }) => id === player.id);
      const due = hits.map(({ damage }) => Math.floor((450 * damage) / 2000));
      expect(await sharesPaidTo(player)).toEqual(due);
    }
    expect(await sharesPaidTo(removed)).toHaveLength(1);
    await hall.expectCleanAudit();
  });

  test("that ends while the server is down is lost once, and pays nobody", async () => {
    const { hall, leader } = await openGuild(1, { kind });
    await leader.deposit(1200);
    await leader.raid("bog_troll");
    await leader.attack();
    await hall.close();
    hall.clock.advance(3 * DAY);

    let again = hall;
    for (let start = 0; start < 2; start++) {
      again = await again.restart();
      await again.engine.fireTimers();
    }
    const lost = "select type from events where type = 'guild_raid_lost'";
    expect(await rawSql(hall.database, lost)).toHaveLength(1);
    const back = asGuildmate(again.as(leader.id));
    expect(await back.guild()).toMatchObject({ xp: 0, bank: 600, raid: { status: "lost" } });
    expect(await sharesPaidTo(back)).toEqual([]);
    expect((await back.raid("bog_troll")).health).toBe(9000);
    await again.expectCleanAudit();
  });
});

test("a late timer lets in no attack, and does not end the next raid", async () => {
  const { hall, leader } = await openGuild(1);
  await leader.deposit(400);
  await leader.raid("goblin_king");
  hall.clock.advance(DAY);
  expect(await outcomeOf(leader.attack())).toBe("no_guild_raid");
  await leader.raid("goblin_king");
  await hall.engine.fireTimers();
  expect((await leader.attack()).raid.status).toBe("running");
});

test("a raid outlives a restart that drops its boss, and a member whose purse is full", async () => {
  const { hall, leader } = await openGuild(1);
  await leader.deposit(200);
  await leader.raid("goblin_king");
  const { raid: wounded } = await leader.attack();
  // The first grant earns rewards, which the second must leave room for.
  await leader.grant(1_000_000);
  await leader.grant(BALANCE_LIMIT - 7 - (await leader.coins()));

  const content = { settings: { guilds: { bosses: { goblin_king: null } } } };
  const back = asGuildmate((await hall.restart({ content })).as(leader.id));
  let { raid } = await back.guild();
  expect(raid).toEqual(wounded);
  while (raid.status === "running") {
    hall.clock.advance(HOUR);
    ({ raid } = await back.attack());
  }
  expect(await sharesPaidTo(back)).toEqual([7]);
});

test("guilds are ranked by experience, and found by name", async () => {
  const { hall, leader, members } = await openGuild(4);
  await (await newcomer(hall, "ann")).found("Larks");
  const board = async (input = {}) =>
    (await leader.call("GET /v1/guilds", input)).data.map(({ rank, name }) => `${rank} ${name}`);
  expect((await board()).toSorted()).toEqual(["1 Larks", "1 Night Owls"]);
  await leader.deposit(200);
  await leader.raid("goblin_king");
  await Promise.allSettled(members.map((each) => each.attack()));
  expect(await board()).toEqual(["1 Night Owls", "2 Larks"]);
  expect(await board({ name: "LARKS" })).toEqual(["2 Larks"]);
  expect(await board({ name: "Lark" })).toEqual([]);
  expect(await board({ search: "owl" })).toEqual(["1 Night Owls"]);
  expect(await board({ search: "L" })).toEqual(["1 Night Owls", "2 Larks"]);
  expect(await board({ search: "%" })).toEqual([]);
  const { buttons } = await leader.chat(".guild join ark");
  expect(buttons.flat().map(({ label }) => label)).toContain("Larks");
});
