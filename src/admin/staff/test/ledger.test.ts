import { expect, test } from "vitest";
import { between, command, MINT, Nothing, pick, seededRandom } from "../../../engine/index.ts";
import { LOOKED_AT } from "../ledger.ts";
import { codeOf, openCookieHall } from "../../../../test/support/cookies.ts";
import { onBothDatabases } from "../../../../test/support/databases.ts";
import { asGuildmate } from "../../../../test/support/guilds.ts";
import { openHall } from "../../../../test/support/hall.ts";

const SEARCH = "GET /v1/staff/entries";
const HOUR = 3_600_000;

async function everyRow(hall, route, input) {
  const rows = [];
  let cursor;
  do {
    const page = await hall.call(route, { ...input, cursor });
    rows.push(...page.data);
    cursor = page.next ?? undefined;
  } while (cursor);
  return rows;
}

const newest = async (hall, search) => (await hall.call(SEARCH, search)).data[0];
const reverse = (hall, { id }) =>
  codeOf(hall.call("POST /v1/staff/entries/{entry}/reversal", { entry: id }));

onBothDatabases("searches", (kind) =>
  test("find what a plain filter would", async () => {
    const { hall, ann, bob } = await openCookieHall({ ann: 900, bob: 900 }, { kind });
    const random = seededRandom(3);
    for (let step = 0; step < 12; step++) {
      hall.clock.advance(between(random, 0, 1) * HOUR);
      await pick(random, [
        () => ann.give("bob", 1),
        () => bob.give("ann", 2),
        () => bob.grant(3),
      ])();
    }
    const all = await everyRow(hall, SEARCH, {});
    const [from, before] = [all[9].at, all[2].at];
    const filters = [
      [{ player: "ann" }, (row) => [row.source.id, row.target.id].includes("ann")],
      [{ kind: "gift" }, (row) => row.reason === "gift"],
      [{ currency: "coins" }, (row) => row.currency === "coins"],
      [{ from, before }, (row) => row.at >= from && row.at < before],
    ];
    for (const [one, passesOne] of filters) {
      expect(all.some(passesOne)).toBe(true);
      for (const [two, passesTwo] of filters) {
        const found = await everyRow(hall, SEARCH, { ...one, ...two, limit: 4 });
        expect(found).toEqual(all.filter(passesOne).filter(passesTwo));
      }
    }

    await hall.join("discord:77", "ANNA");
    await hall.join("x", "Annie");
    await hall.join("y", "يار%");
    const find = async (search) =>
      (await everyRow(hall, "GET /v1/staff/players", { search, limit: 1 })).map(({ id }) => id);
    expect(await find("ann")).toEqual(["ann", "discord:77", "x"]);
    expect(await find("77")).toEqual(["discord:77"]);
    expect(await find("یا")).toEqual(["y"]);
    for (const text of ["%", "_", "zed", "a\0z"]) expect(await find(text)).toEqual([]);
    expect(await find("")).toEqual(["y", "x", "discord:77", "bob", "ann"]);
  }),
);

test("a page looks at only so many entries, and says how far it came", async () => {
  const hall = await openHall();
  await hall.join("ann");
  const flood = command({
    name: "flood",
    summary: "Writes many entries.",
    route: undefined,
    access: "system",
    input: Nothing,
    result: Nothing,
    async run(ctx) {
      const entry = { from: MINT, to: "pond", currency: "coins", amount: 1, reason: "rain" };
      for (let count = 0; count < LOOKED_AT; count++) await ctx.transfer(entry);
      return {};
    },
  });
  await hall.call(flood, {});
  const first = await hall.call(SEARCH, { kind: "opening" });
  expect(first).toMatchObject({ data: [], searchedTo: "2030-03-01T12:00:00.000Z" });
  const second = await hall.call(SEARCH, { kind: "opening", cursor: first.next });
  expect(second).toMatchObject({ next: null, searchedTo: null });
  expect(second.data.map(({ target }) => target.id)).toContain("ann");
});

test("an entry is reversed once, and not while its money is spent or in play", async () => {
  const { hall, rig, vault, ann, bob } = await openCookieHall({ ann: 500, bob: 0 });
  await ann.give("bob", 100);
  const gift = await newest(hall, { kind: "gift" });
  await bob.give("ann", 1);
  await expect(
    hall.call("POST /v1/staff/entries/{entry}/reversal", { entry: gift.id }),
  ).rejects.toMatchObject({ code: "money_spent", params: { player: "bob", held: 99 } });
  await bob.grant(101, "cookies");
  const twice = await Promise.all([reverse(hall, gift), reverse(hall, gift)]);
  expect(twice).toEqual(["ok", "already_reversed"]);
  expect([await ann.cookies(), await bob.cookies()]).toEqual([501, 100]);
  expect(await reverse(hall, await newest(hall, {}))).toBe("not_reversible");
  expect(await reverse(hall, { id: gift.id - 1 })).toBe("unknown_entry");

  rig.cards("TS TD 6H 9C");
  const { result: hand } = await ann.post("blackjack", { wager: 50 });
  const stake = await newest(hall, { kind: "wager" });
  expect(await reverse(hall, stake)).toBe("stake_in_play");
  const opening = (await everyRow(hall, SEARCH, { kind: "opening", currency: "cookies" })).at(-1);
  expect(await reverse(hall, opening)).toBe("vault_cannot_repay");
  await ann.move(hand, "stand");
  expect(await reverse(hall, stake)).toBe("ok");
  expect((await vault()).reserved).toBe(0);

  await bob.give("ann", 5);
  const parting = await newest(hall, { kind: "gift" });
  await bob.call("DELETE /v1/players/{id}");
  expect(await reverse(hall, parting)).toBe("not_reversible");
  await hall.join("bob");
  expect(await reverse(hall, parting)).toBe("not_reversible");
  await hall.expectCleanAudit();
});

test("reversing any entries of a played realm leaves the audit clean", async () => {
  const { hall, ann, bob } = await openCookieHall({ ann: 5000, bob: 5000 }, { seed: 5 });
  await ann.grant(200_000);
  await asGuildmate(ann).found("Owls");
  await asGuildmate(ann).deposit(100);
  await ann.post("purchases", { item: "picture7" });
  const random = seededRandom(5);
  const outcomes = new Set();
  for (let step = 0; step < 40; step++) {
    hall.clock.advance(HOUR);
    const game = pick(random, ["slots", "blackjack", "slots"]);
    await codeOf(pick(random, [ann, bob]).post(game, { wager: between(random, 10, 200) }));
    outcomes.add(await reverse(hall, pick(random, (await hall.call(SEARCH, {})).data)));
  }
  expect(await reverse(hall, await newest(hall, { kind: "guild_deposit" }))).toBe("not_reversible");
  expect(outcomes).toContain("ok");
  await hall.expectCleanAudit();
});

test("the reasons to search by are those of the realm's own features", async () => {
  const ids = async (hall) =>
    (await hall.call("GET /v1/staff/entry-reasons", {})).data.map(({ id }) => id);
  expect(await ids(await openHall())).toEqual(expect.arrayContaining(["grant", "wager"]));
  const bare = await ids(await openHall({ content: { features: ["currencies"] } }));
  expect(bare).toContain("grant");
  expect(bare).not.toContain("wager");
});

test("a frozen player is marked in the lists", async () => {
  const { hall } = await openCookieHall({ ann: 900 });
  await hall.call("PUT /v1/staff/players/{id}/frozen", { frozen: true }, { player: "ann" });
  expect((await newest(hall, { player: "ann" })).target).toMatchObject({ frozen: true });
  expect((await hall.call("GET /v1/staff/players", {})).data).toMatchObject([{ frozen: true }]);
});
