import { describe, expect, test } from "vitest";
import { buttonOf, codeOf } from "../../../../../test/support/cookies.ts";
import { FIVE, frail, openStrikeHall, strikeIn } from "../../../../../test/support/strike.ts";
import { BALANCE_LIMIT, command, MINUTE, Nothing, pick } from "../../../../engine/index.ts";
import { seededRandom } from "../../../../engine/index.ts";
import { readAllAchievements } from "../../../../platform/achievements/index.ts";
import { setHold } from "../../cookies/index.ts";
import { ACTIONS, BOSSES, ROLES } from "../rules/terms.ts";

const each = (amount) => FIVE.map(() => amount);
const vaultWith = (extra, reserved = 0) => ({
  balance: 1_000_000 + extra + reserved,
  free: 1_000_000 + extra,
  reserved,
});
const unlockedBy = async (player) =>
  (await player.call(readAllAchievements))
    .filter(({ category, unlockedAt }) => category === "strike" && unlockedAt)
    .map(({ id }) => id);

describe("recruiting", () => {
  test("a fight needs five and its leader, and stays open to newcomers", async () => {
    const { open, join, begin, act, leave, purses, vault } = await openStrikeHall();
    const { id } = await open("tia");
    for (const who of ["hal", "ann", "bob"]) await join(who, id);
    expect(await codeOf(begin("tia", id))).toBe("strike_too_few");
    const { party } = await join("cyd", id);
    expect(party.map(({ role }) => role)).toEqual(["tank", "healer", "dps", "dps", "dps"]);
    expect(await codeOf(act("tia", id, "strike"))).toBe("strike_not_begun");
    expect(await codeOf(begin("hal", id))).toBe("strike_not_leader");
    expect((await begin("tia", id)).status).toBe("fighting");
    expect(await codeOf(begin("tia", id))).toBe("strike_begun");
    expect(await codeOf(leave("ann", id))).toBe("strike_no_retreat");
    expect(await codeOf(join("ann", id, "tank"))).toBe("strike_role_fixed");
    expect(await codeOf(act("dee", id, "strike"))).toBe("strike_not_in_party");
    expect((await join("dee", id, "healer")).party).toHaveLength(6);
    expect(await purses()).toEqual(each(900));
    expect(await vault()).toMatchObject(vaultWith(0, 600));
  });

  test("a player commits once, however they race, and only what they have", async () => {
    const { hall, open, join, purses } = await openStrikeHall();
    const [first, second] = [await open("tia"), await open("hal")];
    const tries = [join("ann", first.id), join("ann", first.id, "tank"), join("ann", second.id)];
    expect(await Promise.all([...tries, open("ann")].map(codeOf))).toEqual([
      ...["ok", "ok", "strike_elsewhere", "strike_elsewhere"],
    ]);
    expect(await purses(["ann"])).toEqual([900]);
    await hall.join("poor");
    expect(await codeOf(join("poor", first.id))).toBe("insufficient_funds");
    expect(await codeOf(join("bob", "404"))).toBe("unknown_encounter");
    await hall.expectCleanAudit();
  });

  test("leaving refunds and passes the lead on; the last to leave disbands the party", async () => {
    const { hall, open, join, leave, wait, purses } = await openStrikeHall();
    const { id } = await open("tia");
    await join("hal", id);
    expect((await leave("tia", id)).leader).toBe("hal");
    expect(await codeOf(leave("tia", id))).toBe("strike_not_in_party");
    expect((await leave("hal", id)).status).toBe("disbanded");
    await wait(600);
    expect(await purses()).toEqual(each(1000));
    await hall.expectCleanAudit();
  });

  test("committed cookies are in play, so their owner is not bankrupt", async () => {
    const { ann, open, wait } = await openStrikeHall();
    await ann.grant(-900, "cookies");
    await open("ann");
    expect(await codeOf(ann.post("recoveries"))).toBe("cookies_in_play");
    await wait(600);
    expect(await ann.cookies()).toBe(100);
  });
});

describe("a fight", () => {
  test("allows each player one action every 5 seconds, and a refusal costs none", async () => {
    const { fight, act, wait } = await openStrikeHall();
    const id = await fight();
    expect(await codeOf(act("ann", id, "revive"))).toBe("strike_nobody_down");
    const twice = [act("ann", id, "strike"), act("ann", id, "strike")];
    expect(await Promise.all(twice.map(codeOf))).toEqual(["ok", "cooldown"]);
    await wait(4.6);
    await expect(act("ann", id, "strike")).rejects.toMatchObject({ params: { wait: 1 } });
    await wait(0.4);
    expect(await codeOf(act("ann", id, "strike"))).toBe("ok");
  });

  test("at full strength is won by good play, for the commitment, a bounty and XP", async () => {
    const { hall, ann, fight, playOut, wait, purses, vault, career } = await openStrikeHall();
    expect((await playOut(await fight())).status).toBe("won");
    await wait(1800);
    expect(await purses()).toEqual(each(1400));
    expect(await vault()).toMatchObject(vaultWith(0));
    expect(await ann.read()).toMatchObject({ xp: 120, stats: { strike_wins: 1 } });
    expect(await career("ann")).toMatchObject({ rank: "sprout", encounter: null });
    expect(await unlockedBy(ann)).toEqual(
      expect.arrayContaining(["strike_first_win", "strike_dps"]),
    );
    const page = await ann.chat(".cookies profile strike");
    expect(page.fields).toContainEqual(
      expect.objectContaining({ name: "Bosses beaten", value: "1" }),
    );
    await hall.expectCleanAudit();
  });

  test("pays a bounty once a day for each boss, and ranks those who go on winning", async () => {
    const table = await openStrikeHall({ settings: frail(20) });
    const { ann, fight, playOut, wait, career } = table;
    const bountyOf = async (boss) => (await playOut(await fight(boss))).party[2].bounty;
    const paid = [];
    for (const boss of ["golem", ...BOSSES]) paid.push(await bountyOf(boss));
    expect(paid).toEqual([400, 0, 500, 600, 750, 900, 1200]);
    await wait(12 * 3600);
    expect(await bountyOf("golem")).toBe(400);
    expect(await career("ann")).toMatchObject({ wins: 8, rank: "adventurer" });
    expect(await unlockedBy(ann)).toEqual(
      expect.arrayContaining(["strike_adventurer", "strike_every_boss", "strike_flawless"]),
    );
  });

  test("ends once when five blows race, and the badge goes to the one that lands", async () => {
    const { hall, fight, act, purses } = await openStrikeHall({ settings: frail(1) });
    const id = await fight();
    const blows = FIVE.toReversed().map((who) => codeOf(act(who, id, "strike")));
    expect(await Promise.all(blows)).toEqual(["ok", ...Array(4).fill("strike_over")]);
    expect(await purses()).toEqual(each(1400));
    const { data } = await hall.call("GET /v1/badges", {});
    expect(data.find(({ badge }) => badge?.id === "first_to_beat_golem").owner.id).toBe("cyd");
  });

  test("is settled even when a winner can hold no more", async () => {
    const { hall, ann, fight, playOut, purses } = await openStrikeHall({ settings: frail(1) });
    const id = await fight();
    await ann.grant(BALANCE_LIMIT - 950, "cookies");
    await playOut(id);
    expect(await purses(["ann", "bob"])).toEqual([BALANCE_LIMIT, 1400]);
    await hall.expectCleanAudit();
  });

  test("in which nobody acts is a wipe, and the vault keeps the commitments", async () => {
    const { hall, ann, fight, read, wait, purses, vault } = await openStrikeHall();
    const id = await fight();
    while ((await read(id)).status === "fighting") await wait(15);
    expect((await read(id)).status).toBe("wiped");
    expect(await purses()).toEqual(each(900));
    expect(await vault()).toMatchObject(vaultWith(500));
    expect(await unlockedBy(ann)).toEqual(["strike_wipe"]);
    await wait(7 * 86_400);
    expect(await codeOf(read(id))).toBe("unknown_encounter");
    await hall.expectCleanAudit();
  });

  test("lets each Revive work on all three who are down", async () => {
    const settings = { strike: { moves: { last_bite: { need: 3 } } } };
    const { fight, read, act, wait } = await openStrikeHall({ settings });
    const id = await fight("lich");
    await act("tia", id, "defend");
    await wait(15);
    let view = await read(id);
    const standing = view.party.filter(({ health }) => health > 0);
    const fallen = view.party.find(({ health }) => health === 0);
    expect(standing).toHaveLength(2);
    expect(await codeOf(act(fallen.id, id, "revive"))).toBe("strike_downed");
    const progress = [];
    while (!view.telegraph.answered) {
      view = await act(standing[progress.length % 2].id, id, "revive");
      progress.push(new Set(view.party.filter((p) => p.marked).map((p) => p.revival)).size);
      await wait(3);
    }
    expect(new Set(progress)).toEqual(new Set([1]));
    expect(view.party.filter(({ health }) => health > 0)).toHaveLength(5);
  });
});

describe("while the server is down", () => {
  test.each([
    ["gather", 10, "disbanded", 1000, 0],
    ["fight", 30, "timed_out", 900, 500],
  ])("what expires is settled once: %s", async (stage, minutes, status, purse, kept) => {
    const table = await openStrikeHall();
    const id = await table[stage]();
    let { hall } = table;
    for (let start = 0; start < 2; start++) {
      await hall.close();
      hall.clock.advance(minutes * MINUTE);
      hall = await hall.restart();
      const { read, join, purses, vault } = strikeIn(hall);
      expect(await codeOf(join("dee", id))).toBe("strike_over");
      await Promise.all([hall.engine.fireTimers(), hall.engine.fireTimers()]);
      expect((await read(id)).status).toBe(status);
      expect(await purses()).toEqual(each(purse));
      expect(await vault()).toMatchObject(vaultWith(kept));
      await hall.expectCleanAudit();
    }
  });

  test("the boss lands no blow, and the fight goes on afterwards", async () => {
    const { hall, fight } = await openStrikeHall({ settings: frail(200) });
    const id = await fight();
    const { wait, read, playOut } = strikeIn(await hall.restart());
    await wait(300);
    expect((await read(id)).turn).toBe(0);
    expect((await playOut(id)).status).toBe("won");
  });
});

test("practice has computer allies, and changes neither cookies nor progress", async () => {
  const table = await openStrikeHall({ settings: frail(300) });
  const { hall, ann, practise, join, read, playOut, vault } = table;
  const before = await ann.read();
  const first = await practise("ann", "wyrm");
  const { id } = await practise("ann", "golem", "healer");
  expect(await codeOf(read(first.id))).toBe("unknown_encounter");
  expect(await codeOf(join("bob", id))).toBe("strike_practice_alone");
  expect((await hall.call("GET /v1/strikes", {})).data).toEqual([]);
  const { status, party } = await playOut(id);
  expect(status).toBe("won");
  expect(
    party.filter(({ computer, deeds }) => computer && deeds.damage + deeds.guards > 0),
  ).toHaveLength(4);
  expect(await ann.read()).toEqual(before);
  expect(await vault()).toMatchObject(vaultWith(0));
});

test.each([1, 2])("seed %i conserves cookies, apart from minted bounties", async (seed) => {
  const table = await openStrikeHall({ seed, settings: frail(150, { recruitSeconds: 3000 }) });
  const { hall, open, join, leave, begin, act, wait, purses, vault } = table;
  const random = seededRandom(seed);
  const everyone = [...FIVE, "dee"];
  const sum = (amounts) => amounts.reduce((a, b) => a + b, 0);
  for (let step = 0; step < 60; step++) {
    const [{ id, leader } = await open(pick(random, everyone), pick(random, BOSSES))] = (
      await hall.call("GET /v1/strikes", {})
    ).data;
    const deeds = everyone.map((who) => {
      const roll = random();
      if (roll < 0.05) return leave(who, id);
      if (roll < 0.5) return join(who, id, pick(random, ROLES));
      return act(who, id, roll < 0.9 ? "strike" : pick(random, ACTIONS));
    });
    await Promise.all([...deeds, begin(leader, id)].map(codeOf));
    await wait(pick(random, [5, 5, 5, 5, 15, 15, 15, 15, 15, 2000]));
  }
  const players = await Promise.all(everyone.map((id) => hall.as(id).read()));
  const statOf = (stat) => sum(players.map(({ stats }) => stats[stat] ?? 0));
  expect(statOf("strike_wins")).toBeGreaterThan(0);
  expect(statOf("strike_fights")).toBeGreaterThan(statOf("strike_wins"));

  const { balance, reserved } = await vault();
  const forfeited = (statOf("strike_fights") - statOf("strike_wins")) * 100;
  const bounties = statOf("strike_bounties");
  expect(sum(await purses(everyone))).toBe(6000 + bounties - forfeited - reserved);
  const minted = sum(await purses(everyone)) + balance - 1_006_000;
  expect(minted).toBeGreaterThanOrEqual(bounties - forfeited);
  expect(minted).toBeLessThanOrEqual(bounties);
  await hall.expectCleanAudit();
});

test("the audit finds a commitment that the vault does not hold", async () => {
  const about = { summary: "A fault.", route: undefined, input: Nothing, result: Nothing };
  const run = (ctx) => setHold(ctx, "strike", 0, "tia").then(() => ({}));
  const lose = command({ ...about, name: "lose_hold", access: "system", run });
  const { hall, open } = await openStrikeHall();
  await open("tia");
  await hall.call(lose, {});
  expect((await hall.engine.audit("default")).problems).toMatchObject([
    { detail: expect.stringContaining("tia has committed 100") },
  ]);
});

describe("in chat", () => {
  test("typed commands find the player's own party", async () => {
    const { hall, tia, ann } = await openStrikeHall();
    expect((await ann.chat(".party join")).refusal.code).toBe("strike_none");
    const briefing = await tia.chat(".strike the caramel wyrm");
    await tia.chat(buttonOf(briefing, "🛡️ Lead as Tank").command);
    for (const who of FIVE.slice(1)) await hall.as(who).chat(".strike join");
    await tia.chat(".party begin");
    expect((await ann.chat(".party act limit break")).text).toContain("gauge is only at 0%");
    const board = await ann.chat(".party act strike");
    expect(board.fields.at(-1).value).toContain("ann ");
    expect(board.text, "the countdown follows it, and is the current move's").not.toContain(
      "Then:",
    );
    expect(board.fields[0].name).toContain("Then:");
    expect(await ann.chat(".strike")).toMatchObject({ text: board.text, live: board.live });
  });

  test("a practice is private, and speaks Persian", async () => {
    const { ann } = await openStrikeHall();
    const board = await ann.chat(".party practice شاه سوخته درمانگر", { locale: "fa" });
    expect(board).toMatchObject({ private: true, title: "🔥 شاه سوخته · تمرین" });
    expect(board.text).not.toMatch(/[a-z]/i);
    expect((await ann.chat(".party leave")).live).toBeUndefined();
  });
});
