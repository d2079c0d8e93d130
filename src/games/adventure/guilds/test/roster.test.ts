import { expect, test } from "vitest";
import { onBothDatabases } from "../../../../../test/support/databases.ts";
import { newcomer, openGuild, outcomeOf } from "../../../../../test/support/guilds.ts";
import { openHall } from "../../../../../test/support/hall.ts";
import { between, DAY, HOUR, pick, seededRandom } from "../../../../engine/index.ts";

const idsOf = (rows) => rows.map(({ id }) => id);
const crowd = (hall, ids) => Promise.all(ids.map((id) => newcomer(hall, id)));

test("founding costs 2,500, and a founder who cannot pay reserves no name", async () => {
  const hall = await openHall();
  const [ann, bob] = await crowd(hall, ["ann", "bob"]);
  await bob.grant(-49_000);
  expect(await outcomeOf(bob.found("Owls"))).toBe("insufficient_funds");
  await ann.found("  Owls ");
  expect(await ann.coins()).toBe(47_500);
  expect(await ann.guild()).toMatchObject({ name: "Owls", leader: "ann", level: 1, bank: 0 });
  expect(await outcomeOf(ann.found("Larks"))).toBe("already_in_guild");
  for (const name of ["", "\u200b", "two\nlines", "x".repeat(33)]) {
    expect(await outcomeOf(bob.found(name))).toBe("invalid_input");
  }
});

onBothDatabases("races", (kind) => {
  test("of five who found one name at once, however spelt, one gets it and pays", async () => {
    const hall = await openHall({ kind });
    const names = [
      "Night Owls",
      "NIGHT  OWLS",
      "nightowls",
      "Ｎight Owls\ufe0f",
      "Night\u200b Owls",
    ];
    const players = await crowd(hall, ["a", "b", "c", "d", "e"]);
    const outcomes = await Promise.all(players.map((each, at) => outcomeOf(each.found(names[at]))));
    expect(outcomes.toSorted()).toEqual([...Array(4).fill("guild_name_taken"), "ok"]);
    const coins = await Promise.all(players.map((each) => each.coins()));
    expect(coins).toEqual(outcomes.map((outcome) => (outcome === "ok" ? 47_500 : 50_000)));
    await hall.expectCleanAudit();
  });

  test("the last place goes to one of those who ask, accept and are accepted at once", async () => {
    const { hall, id, leader } = await openGuild(2, { kind, settings: { guilds: { places: 3 } } });
    const [a, b, c] = await crowd(hall, ["a", "b", "c"]);
    await Promise.all([leader.invite("a"), leader.invite("b"), c.ask(id)]);
    const outcomes = await Promise.all([a.ask(id), b.ask(id), leader.invite("c")].map(outcomeOf));
    expect(outcomes.toSorted()).toEqual(["guild_full", "guild_full", "ok"]);
    expect((await leader.guild()).members).toHaveLength(3);
    await hall.expectCleanAudit();
  });
});

test("a player who accepts two invitations at once is in one guild", async () => {
  const { hall, id, leader } = await openGuild(1);
  const [rival, ann] = await crowd(hall, ["rival", "ann"]);
  const other = await rival.found("Larks");
  await Promise.all([leader.invite("ann"), rival.invite("ann")]);
  const outcomes = await Promise.all([ann.ask(id), ann.ask(other.id)].map(outcomeOf));
  expect(outcomes).toEqual(["ok", "already_in_guild"]);
  expect((await rival.own()).invited).toEqual([]);
  await hall.expectCleanAudit();
});

test("an invitation or a request waits for the other side, who may decline it", async () => {
  const { hall, id, leader, members } = await openGuild(2);
  const ann = await newcomer(hall, "ann", "Ann Lee");
  expect(await outcomeOf(members[1].invite("ann"))).toBe("not_guild_leader");
  expect(await leader.invite("ann lee")).toMatchObject({ joined: false, player: { id: "ann" } });
  expect(await outcomeOf(leader.invite("ann"))).toBe("guild_answer_pending");
  expect(idsOf((await ann.own()).invitations)).toEqual([id]);
  await ann.decline(id);
  expect(await outcomeOf(ann.decline(id))).toBe("no_guild_proposal");

  expect((await ann.ask(id)).joined).toBe(false);
  expect(idsOf((await leader.own()).asking)).toEqual(["ann"]);
  expect((await members[1].own()).asking).toEqual([]);
  await leader.reject("ann");
  expect(await ann.own()).toMatchObject({ guild: null, invitations: [], requests: [] });

  await newcomer(hall, "twin", "Ann Lee");
  expect(await outcomeOf(leader.invite("Ann Lee"))).toBe("invalid_namesakes");
  expect(await outcomeOf(leader.invite("nobody"))).toBe("unknown_name");
  expect(await outcomeOf(ann.ask("g0"))).toBe("unknown_guild");
});

test("an invitation lapses after a week, and a full queue drops its oldest", async () => {
  const settings = { guilds: { waiting: { most: 2 } } };
  const { hall, id, leader } = await openGuild(1, { settings });
  const [a, b, c] = await crowd(hall, ["a", "b", "c"]);
  await leader.invite("a");
  hall.clock.advance(7 * DAY);
  expect((await a.own()).invitations).toEqual([]);
  for (const each of [a, b, c]) expect((await each.ask(id)).joined).toBe(false);
  expect(idsOf((await leader.own()).asking)).toEqual(["b", "c"]);
});

test("the leader removes and hands over, and is succeeded by the longest-standing", async () => {
  const { hall, id, members } = await openGuild(4, { open: true });
  const [p1, p2, p3, p4] = members;
  expect(await outcomeOf(p2.remove("p3"))).toBe("not_guild_leader");
  expect(await outcomeOf(p1.remove("p1"))).toBe("guild_leader_is_you");
  await p1.remove("p2");
  expect(await outcomeOf(p1.handOver("p2"))).toBe("not_a_guild_member");
  await p2.ask(id);
  await p1.handOver("p4");
  expect(await outcomeOf(p1.remove("p3"))).toBe("not_guild_leader");
  await p1.leave();
  await p4.leave();
  expect(await p3.guild()).toMatchObject({ leader: "p3", members: [{ id: "p3" }, { id: "p2" }] });
  expect(await outcomeOf(p4.leave())).toBe("not_in_guild");
  await hall.expectCleanAudit();
});

test("the last member must agree to the end, gets none of the bank, and frees the name", async () => {
  const { hall, id, leader, members } = await openGuild(2);
  await members[1].deposit(30_000);
  await leader.raid("goblin_king");
  expect(await outcomeOf(leader.leave(true))).toBe("guild_not_empty");
  await members[1].leave();
  expect((await leader.chat(".guild leave")).text).toContain("29,800 coins are lost");
  await leader.leave(true);

  expect([await leader.coins(), await members[1].coins()]).toEqual([47_500, 20_000]);
  expect((await hall.call("GET /v1/guilds", {})).data).toEqual([]);
  expect(await outcomeOf(hall.call("GET /v1/guilds/{guild}", { guild: id }))).toBe("unknown_guild");
  await members[1].found("night owls");
  expect(await members[1].guild()).toMatchObject({ bank: 0, raid: null });
  hall.clock.advance(DAY);
  await hall.engine.fireTimers();
  expect(hall.errors).toEqual([]);
  await hall.expectCleanAudit();
});

test("whatever six players do, rosters agree and no coin leaves a bank but for a raid", async () => {
  const hall = await openHall({ content: { settings: { guilds: { places: 3 } } } });
  const players = await crowd(hall, [..."abcdef"]);
  const random = seededRandom(7);
  const guilds = ["g0"];
  const someone = () => pick(random, players).id;
  const moves = [
    async (me) => guilds.push((await me.found(pick(random, ["X", "Y"]), random() < 0.5)).id),
    (me) => me.ask(pick(random, guilds.slice(-2))),
    (me) => me.invite(someone()),
    (me) => me.remove(someone()),
    (me) => me.handOver(someone()),
    (me) => me.leave(random() < 0.3),
    (me) => me.deposit(between(random, 1, 900)),
    (me) => me.raid("goblin_king"),
    (me) => me.attack(),
  ];
  const succeeded = new Set();
  for (let round = 0; round < 120; round++) {
    const playing = players.map(async (me) => {
      const move = pick(random, moves);
      if ((await outcomeOf(move(me))) === "ok") succeeded.add(move);
    });
    await Promise.all([...playing, hall.engine.fireTimers()]);
    hall.clock.advance(HOUR);
    if (round % 30 === 29) await hall.expectCleanAudit();
  }
  expect(succeeded.size).toBe(moves.length);
  expect(hall.errors).toEqual([]);
});
