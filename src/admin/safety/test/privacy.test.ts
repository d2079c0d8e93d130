import { expect, test } from "vitest";
import { storeReward } from "../../../adapters/discord/roles/managing.ts";
import { offerPricedRoles } from "../../../adapters/discord/roles/selling.ts";
import { SYSTEM } from "../../../engine/index.ts";
import { corePrivacy } from "../../../engine/kernel/privacy/core.ts";
import { blankOut, reworderOf } from "../rules/rewording.ts";
import { issueLink } from "../../../adapters/http/sign-in/operations.ts";
import { INSTANT, openTable, playOn, queue, tableOf } from "../../../games/hokm/test/table.ts";
import { wait } from "../../../games/hokm/test/table.ts";
import { race, racing } from "../../../../test/support/racing.ts";
import { codeOf, openCookieHall, riggedRandom } from "../../../../test/support/cookies.ts";
import { withCookies } from "../../../../test/support/cookies.ts";
import { onBothDatabases, rawSql } from "../../../../test/support/databases.ts";
import { asGuildmate } from "../../../../test/support/guilds.ts";
import { openHall } from "../../../../test/support/hall.ts";
import { plain } from "../../../../test/support/images.ts";
import { buyerOf, openStall } from "../../../../test/support/payments.ts";
import { openPushService } from "../../../../test/support/push.ts";
import { openSocket } from "../../../../test/support/sockets.ts";
import { frail, strikeIn } from "../../../../test/support/strike.ts";

const ID = "discord:900000000000000001";
const DELETE = "DELETE /v1/players/{id}";
const TABLES = [
  "documents",
  "lists",
  "tallies",
  "entries",
  "events",
  "notices",
  "replies",
  "install",
];

/** The rows, of any table, in which a pattern is found. */
async function search({ database }, pattern) {
  const rows = await Promise.all(TABLES.map((table) => rawSql(database, `select * from ${table}`)));
  return rows
    .flat()
    .map((row) => JSON.stringify(row))
    .filter((row) => pattern.test(row));
}

test("every kind of document says what becomes of it when a player is deleted", async () => {
  const { engine } = await openHall();
  const declared = [corePrivacy, ...engine.features.map(({ privacy }) => privacy)].flatMap(
    ({ impersonal = [], own = [], kept = [], handled = [] } = {}) => [
      ...impersonal,
      ...own,
      ...kept,
      ...handled,
    ],
  );
  const kinds = (types) => types.map(({ kind }) => kind).sort();
  expect(kinds(declared)).toEqual(kinds(engine.documents));
});

test("rewording takes a name out of the fields that hold names, and out of nothing else", () => {
  const { reword } = reworderOf("p1", ["settled"], "?");
  const before = { status: "settled", player: "settled", rival: { id: "p1", name: "Earlier" } };
  expect(JSON.parse(reword(JSON.stringify(before)))).toEqual({
    status: "settled",
    player: "?",
    rival: { id: "p1", name: "?" },
  });
  expect(blankOut("AL (a.k.a. c++) always lies", ["Al", "c++"])).toBe("… (a.k.a. …) always lies");
});

/** Every text of this player's own has "quux" in it. */
async function liveFully(kind) {
  const rig = riggedRandom();
  const hokm = { pace: INSTANT, leagues: { starter: { bots: "ordinary" } } };
  const content = racing({
    settings: { hokm, ...frail(30) },
    leaderboards: { today: { name: "Today", stat: "points", every: "day" } },
  });
  const { server: hall, stripe, flagged } = await openStall({ kind, content, random: rig.random });
  const push = await openPushService();
  push.trust(hall);
  let keys = 0;
  const keyed = ({ call, ...player }) => {
    const own = { ...player, call: (op, input) => call(op, input, { key: `k${keys++}` }) };
    return { ...buyerOf(own), ...asGuildmate(own), ...withCookies(own) };
  };
  const zed = keyed(await hall.join(ID, "Zed Quux"));
  const others = [];
  for (const id of ["bob", "cyd", "dee", "eli"]) others.push(keyed(await hall.join(id)));
  const [bob, cyd] = others;
  for (const each of [zed, ...others])
    await Promise.all([each.grant(50_000), each.grant(2000, "cookies")]);
  const forZed = (route, input) => hall.call(route, input, { player: ID });

  await forZed("POST /v1/players/{id}/grants", {
    currency: "coins",
    amount: 9,
    reason: "for Zed Quux",
  });
  await forZed("POST /v1/players/{id}/items", { item: "fabled_tier" });
  await zed.call("PUT /v1/players/{id}/image", { file: await plain(8, 8).png().toBuffer() });
  const login = { username: "quuxname", password: "a long password" };
  const { token } = await zed.call("PUT /v1/players/{id}/account", login);
  const { path } = await hall.call(issueLink, {}, { player: ID, caller: SYSTEM });
  const { subscription } = push.device();
  await zed.call("PUT /v1/players/{id}/push", subscription);

  await race(hall, ID, { points: 9 });
  await race(hall, "bob", { points: 5 });
  await zed.give("bob", 50);
  await zed.post("pokes", { target: "bob", note: "quux note" });
  await cyd.post("pokes", { target: ID });
  const plan = (await zed.post("plans", { title: "Quux night", time: "in 2 hours" })).result.id;
  const theirs = (await bob.post("plans", { title: "Raid", time: "in 3 hours" })).result.id;
  const answer = "PUT /v1/players/{id}/plans/{plan}/options/{option}";
  await bob.call(answer, { plan, option: 1, chosen: true });
  await zed.call(answer, { plan: theirs, option: 1, chosen: true });
  await zed.call("PUT /v1/players/{id}/plans/{plan}", { plan, time: "in 4 hours" });

  const guild = await zed.found("Owls");
  await cyd.found("Larks");
  await zed.invite("bob");
  await bob.ask(guild.id);
  await zed.post("hunts");
  const order = await zed.order("stripe");
  const role = {
    role: "900000000000000002",
    server: "900000000000000003",
    name: "VIP",
    color: null,
  };
  await hall.call(storeReward, { ...role, terms: { kind: "sale", currency: "coins", amount: 10 } });
  await hall.call(offerPricedRoles, {});
  await zed.post("discord-roles", { role: role.role });
  rig.reels("star star star");
  await zed.post("slots", { wager: 10 });
  rig.cards("TS 6D 9S QH");
  await zed.post("blackjack", { wager: 100 });

  const strike = strikeIn(hall);
  const fight = (await strike.open(ID)).id;
  for (const each of others)
    await each.call("PUT /v1/players/{id}/strikes/{encounter}", { encounter: fight });
  await strike.begin(ID, fight);
  await Promise.all([zed, ...others.slice(0, 3)].map((each) => queue(each)));
  await forZed("PUT /v1/staff/players/{id}/frozen", { frozen: true, reason: "zed quux has alts" });
  const secrets = { login, token, code: path.split("#")[1], subscription };
  return { hall, zed, others, secrets, strike, fight, order, stripe, flagged };
}

onBothDatabases("a player's data", (kind) => {
  test("is downloaded with no secret, and deleted from the whole database", async () => {
    const { hall, others, secrets, strike, fight, order, stripe, flagged } = await liveFully(kind);
    const { token, login, code, subscription } = secrets;
    const download = () => hall.send("POST /v1/players/me/downloads", { token });
    const { body: data, headers } = await download();
    expect(data).toMatchObject({
      profile: { name: "Zed Quux" },
      username: "quuxname",
      guild: { name: "Owls", leads: true },
      poke: { note: "quux note" },
      orders: [{ id: order.id }],
      staff_actions: expect.arrayContaining([expect.objectContaining({ command: "set_frozen" })]),
    });
    const cookies = data.ledger.filter(({ currency }) => currency === "cookies");
    expect(cookies.reduce((sum, { amount }) => sum + amount, 0)).toBe(data.balances.cookies);
    expect(data.events[0].type).toBe("joined");
    expect(data.plans).toHaveLength(2);
    const text = JSON.stringify({ ...data, portrait: data.portrait.webp.length });
    // The hole card, and not the same letters inside a random code.
    expect(text).not.toMatch(/(?<![\w-])QH(?![\w-])/);
    for (const secret of ["hands", 'ash":"', subscription.keys.auth, subscription.endpoint]) {
      expect(text).not.toContain(secret);
    }
    expect([headers.get("cache-control"), (await download()).body.code]).toEqual([
      "no-store",
      "cooldown",
    ]);

    const socket = await openSocket(hall.url, { token });
    expect((await search(hall, /quux/i)).length).toBeGreaterThan(20);
    expect((await hall.send("DELETE /v1/players/me", { token, key: "last" })).status).toBe(200);
    for (const board of ["today", "cookies"]) {
      const { data: places } = await hall.call("GET /v1/leaderboards/{board}", { board });
      expect(places[0]).toMatchObject({ rank: 1, player: { id: "bob" } });
    }
    const onBoards = (await rawSql(hall.database, "select list, id from lists")).filter(
      ({ list, id }) => list.startsWith("board:") && id.includes(ID),
    );
    expect(onBoards).toEqual([]);
    await hall.expectCleanAudit();
    expect(await socket.closed).toBe(4401);

    await hall.engine.fireTimers();
    expect(
      await search(hall, /quux|image\.webp|"kind":"(portrait|push_device|link|discord_grant)/i),
    ).toEqual([]);
    expect((await hall.send("GET /v1/players/me", { token })).status).toBe(401);
    expect(await codeOf(hall.call("POST /v1/auth/password", login))).toBe("wrong_credentials");
    expect(await codeOf(hall.call("POST /v1/auth/link", { code }))).toBe("link_expired");
    const badges = (await hall.call("GET /v1/badges", {})).data.filter(({ owner }) => owner);
    expect(badges.map(({ owner }) => [owner.id, owner.name])).toContainEqual([
      null,
      "A former player",
    ]);

    const [bob, cyd] = others;
    expect(await bob.guild()).toMatchObject({ members: [{ id: "bob" }] });
    expect((await cyd.call("GET /v1/players/{id}/pokes")).latest.player).toBe("A former player");
    expect((await playOn(others.slice(0, 3))).ending).not.toBeNull();
    expect((await strike.playOut(fight)).party).toHaveLength(4);
    stripe.pay(order);
    await wait(hall, 86_400);
    expect(await flagged()).toMatchObject([{ id: order.id, flag: "undelivered" }]);
    expect(hall.errors).toEqual([]);
    await hall.expectCleanAudit();
  });
});

onBothDatabases("the sweep after a deletion", (kind) => {
  test("goes through only the replies of the player's own time and realm", async () => {
    const hall = await openHall({ kind });
    const passer = await hall.join("passer", "Twin");
    const came = hall.clock.now();
    const row = (realm, key, at) => `('${realm}', '${key}', ${at}, '', '{"name":"Twin"}')`;
    // More than one step's worth, with several to each moment.
    const crowd = Array.from({ length: 2100 }, (_, n) => row("default", n, came + (n >> 3)));
    const rows = [row("default", "elder", came - 1), row("other", "stranger", came), ...crowd];
    await rawSql(
      hall.database,
      `insert into replies (realm, key, at, digest, outcome) values ${rows}`,
    );
    hall.clock.advance(1000);
    await passer.call("DELETE /v1/players/{id}");
    await hall.engine.fireTimers();
    const named = "select key from replies where outcome like '%Twin%' order by key";
    expect(await rawSql(hall.database, named)).toEqual([{ key: "elder" }, { key: "stranger" }]);
  });
});

test("coming back under the same id renews nothing", async () => {
  const content = racing({
    achievements: { racer: { name: "Racer", stat: "wins", goal: 1, reward: { gems: 70 } } },
    payouts: {
      welcome: { on: "joined", pay: { gems: 5 } },
      lap: { on: "race", xp: 5000 },
      level: { on: "level_reached", pay: { gems: 100 } },
    },
  });
  const { hall, ann } = await openCookieHall({ ann: 500 }, { content });
  const { token } = await hall.call("POST /v1/players/{id}/tokens", {}, { player: "ann" });
  const once = () => Promise.all(["bakery", "daily"].map((path) => codeOf(ann.post(path))));
  await race(hall, "ann");
  expect([(await ann.read()).balances.gems, await once()]).toEqual([175, ["ok", "ok"]]);
  await ann.post("limits/exclusion", { days: 3 });
  await hall.call("PUT /v1/staff/players/{id}/frozen", { frozen: true }, { player: "ann" });

  expect((await ann.chat(".privacy delete")).text).toMatch(/can’t be undone/);
  const byGame = { caller: { kind: "key", id: "game", scopes: ["play"] } };
  expect((await ann.chat(".privacy delete forever", byGame)).refusal.code).toBe("missing_scope");
  expect((await ann.chat(".privacy delete forever")).text).toMatch(/is deleted/);
  expect(await codeOf(ann.read())).toBe("unknown_player");
  await hall.join("ann");
  expect(await ann.read()).toMatchObject({
    frozen: true,
    level: 1,
    balances: { coins: 0, gems: 0 },
  });
  await hall.call("PUT /v1/staff/players/{id}/frozen", { frozen: false }, { player: "ann" });
  await race(hall, "ann");
  expect([(await ann.read()).balances.gems, await once()]).toEqual([0, ["cooldown", "cooldown"]]);
  expect(await codeOf(ann.post("slots", { wager: 10 }))).toBe("self_excluded");
  const again = await hall.call("POST /v1/players/{id}/tokens", {}, { player: "ann" });
  const epochOf = (jwt) => JSON.parse(Buffer.from(jwt.split(".")[1], "base64url")).epoch;
  expect(epochOf(again.token)).toBeGreaterThan(epochOf(token));
  await hall.engine.fireTimers();
  await hall.expectCleanAudit();
});

test("staff delete a player, also from tables that wait and from games that the realm has dropped", async () => {
  const first = await openHall();
  const [zed, bob] = [await first.join("zed", "Quux"), await first.join("bob")];
  const { code } = await openTable(zed, { mode: "private" });
  await bob.call("POST /v1/players/{id}/hokm/joins", { code });
  await zed.grant(50_000);
  await asGuildmate(zed).found("Quuxers");

  const admin = { caller: { kind: "player", id: "bob", role: "admin" }, player: "zed" };

  const hall = await first.restart({ content: { features: ["strike", "hokm"] } });
  await strikeIn(hall).practise("zed");
  expect(await search(hall, /"kind":"strike_encounter"/)).toHaveLength(1);
  await hall.call("DELETE /v1/staff/players/{id}", { reason: "Quux asked" }, admin);
  await hall.engine.fireTimers();
  expect(await search(hall, /quux|"kind":"strike_encounter"/i)).toEqual([]);
  expect(await search(hall, /… asked/)).toHaveLength(1);
  const { seats } = await tableOf(hall.as("bob"));
  expect(seats.flatMap((seat) => seat?.player ?? [])).toEqual(["bob"]);
  expect(await codeOf(hall.call(DELETE, {}, { player: "zed" }))).toBe("unknown_player");
  await hall.expectCleanAudit();
});
