import { expect, onTestFinished, test } from "vitest";
import { codeOf, openCookieHall } from "../../../../test/support/cookies.ts";
import { onBothDatabases } from "../../../../test/support/databases.ts";
import { newcomer } from "../../../../test/support/guilds.ts";
import { openHall, openServer } from "../../../../test/support/hall.ts";
import { openSocket } from "../../../../test/support/sockets.ts";
import { strikeIn } from "../../../../test/support/strike.ts";
import { Peers } from "../../../adapters/peers/index.ts";
import { readFriendCode } from "../../../chat/index.ts";
import { DAY, HOUR, MINUTE, pick, seededRandom } from "../../../engine/index.ts";
import { defineFeature } from "../../../sdk/index.ts";
import { openTestRealm } from "../../../sdk/testing.ts";

const OWN = "/v1/players/{id}";
const change = (route) => async (player, other) =>
  (await player.call(route, { player: other.id ?? other })).result.relation;
const add = change(`PUT ${OWN}/friends/{player}`);
const remove = change(`DELETE ${OWN}/friends/{player}`);
const block = change(`PUT ${OWN}/blocks/{player}`);
const unblock = change(`DELETE ${OWN}/blocks/{player}`);
const befriend = async (one, other) => [await add(one, other), await add(other, one)];
const rows = async (player, list, input) => (await player.call(`GET ${OWN}/${list}`, input)).data;
const ids = async (...args) => (await rows(...args)).map(({ id }) => id);
const ownCode = async (player) => (await player.call(`GET ${OWN}/friend-code`)).code;
const alerts = (player) => player.call(`GET ${OWN}/friend-alerts`);
const invite = (host, guest, game, place) =>
  host.call(`POST ${OWN}/friend-invitations`, { player: guest.id, game, place });

async function openWith(names, options) {
  const realm = await openTestRealm(options);
  const players = [];
  for (const name of names) players.push(await realm.join(name));
  const heard = async ({ id }) =>
    (await realm.notices())
      .filter(({ recipient, type }) => recipient === id && type !== "balances")
      .map(({ type }) => type);
  return { realm, players, heard };
}
const limited = (limits) => ({ content: { features: [], settings: { friend_limits: limits } } });

onBothDatabases("friends", (kind) => {
  test("two who ask each other at once become friends once, and stay so after a restart", async () => {
    const hall = await openHall({ kind, content: { features: [] } });
    const [ann, bob] = [await hall.join("ann"), await hall.join("bob", "Bob O’Lee")];
    await Promise.all([add(ann, bob), add(bob, ann), add(ann, bob), add(bob, ann)]);
    const again = await hall.restart();
    expect(await ids(again.as("ann"), "friends")).toEqual(["bob"]);
    expect(await ids(again.as("bob"), "friends")).toEqual(["ann"]);
    expect(await ids(again.as("ann"), "friend-requests")).toEqual([]);
    expect(await ids(again.as("ann"), "friend-search", { text: "lee" })).toEqual(["bob"]);
    await again.expectCleanAudit();
  });
});

test("a request is accepted, declined or withdrawn, and a friendship ends for both", async () => {
  const { players, heard } = await openWith(["ann", "bob"], limited({}));
  const [ann, bob] = players;
  expect([await add(ann, bob), await add(ann, bob)]).toEqual(["sent", "sent"]);
  expect(await heard(bob)).toEqual(["friends_changed", "friend_asked"]);
  expect(await rows(bob, "friend-requests")).toMatchObject([{ id: "ann", relation: "received" }]);
  expect((await alerts(bob)).requests).toBe(1);
  for (const ending of [() => remove(bob, ann), () => remove(ann, bob)]) {
    await add(ann, bob);
    await ending();
    for (const each of players) expect(await rows(each, "friend-requests")).toEqual([]);
  }
  expect(await befriend(ann, bob)).toEqual(["sent", "friends"]);
  expect(await heard(ann)).toContain("friend_accepted");
  await remove(bob, ann);
  expect(await rows(ann, "friends")).toEqual([]);
  expect(await codeOf(add(ann, ann))).toBe("not_your_own_friend");
  expect(await codeOf(add(ann, "nobody"))).toBe("unknown_player");
  for (const list of ["friends", "blocks", "friend-requests", "friend-alerts"]) {
    expect(await codeOf(ann.call(`GET ${OWN}/${list}`, {}, { player: "bob" }))).toBe("forbidden");
  }
});

test("a block stops requests, pokes and invitations, and the blocked see nothing of it", async () => {
  const { realm, players, heard } = await openWith(["ann", "cyd"]);
  const [ann, cyd] = players;
  const bob = await newcomer(realm, "bob");
  await bob.found("Night Owls");
  await block(ann, bob);
  const before = await heard(ann);

  expect([await add(bob, ann), await add(bob, cyd)]).toEqual(["sent", "sent"]);
  expect(await ids(bob, "friend-requests")).toEqual(["cyd", "ann"]);
  await bob.call(`POST ${OWN}/pokes`, { target: "ann", times: 2 });
  await realm.advance(MINUTE);
  expect((await bob.call(`GET ${OWN}/pokes`)).latest).toMatchObject({ outcome: "sent", sent: 2 });
  expect(await bob.invite("ann")).toMatchObject({ joined: false });
  expect(await codeOf(invite(bob, ann, "strike", "1"))).toBe("not_your_friend");

  expect(await heard(ann)).toEqual(before);
  expect(JSON.stringify(await ann.call(`GET ${OWN}/guild`))).not.toContain("Night Owls");
  expect(await alerts(ann)).toEqual({ requests: 0, invitations: [] });
  expect(await codeOf(add(ann, bob))).toBe("blocked_by_you");
  expect(await unblock(ann, bob)).toBe("received");
  expect(await add(ann, bob)).toBe("friends");
  await block(ann, bob);
  expect(await rows(bob, "friends")).toEqual([]);
});

test("each limit refuses with its reason, and a refused request uses none of the day's", async () => {
  const limits = { friends: 1, pendingRequests: 2, requestsPerDay: 3, blocks: 1 };
  const { realm, players } = await openWith(["a", "b", "c", "d"], limited(limits));
  const [a, b, c, d] = players;
  const refusal = (call) => call.catch(({ code, params }) => [code, params.of]);
  await Promise.all([add(a, b), add(a, c), add(c, b)]);
  expect(await refusal(add(a, d))).toEqual(["too_many_friend_requests", undefined]);
  expect(await refusal(add(d, b))).toEqual(["too_many_friend_requests", "other"]);
  await remove(a, c);
  await add(a, d);
  await remove(a, d);
  expect(await refusal(add(a, c))).toEqual(["too_many_friend_requests", "today"]);
  await realm.advance(DAY);
  await add(a, c);
  await add(b, a);
  expect(await refusal(add(b, c))).toEqual(["too_many_friends", undefined]);
  expect(await refusal(add(c, a))).toEqual(["too_many_friends", "other"]);
  await block(a, d);
  expect(await codeOf(block(a, c))).toBe("too_many_blocked");
  await d.call(`DELETE ${OWN}`);
  expect(await block(a, c)).toBe("blocked");
});

test.each([1, 2])("seed %i: both sides always agree, within the limits", async (seed) => {
  const limits = { friends: 2, pendingRequests: 2, requestsPerDay: 1000 };
  const { players } = await openWith(["a", "b", "c", "d", "e"], limited(limits));
  const random = seededRandom(seed);
  const relation = async (one, other) =>
    (await one.call(`GET ${OWN}/friends/{player}`, { player: other.id })).relation;
  const agreeing = ["self self", "none none", "friends friends", "received sent"];
  const blocking = ["blocked blocked", "blocked none", "blocked sent"];
  for (let step = 0; step < 120; step++) {
    const [one, other] = [pick(random, players), pick(random, players)];
    await codeOf(pick(random, [add, add, add, add, remove, block, unblock, unblock])(one, other));
    const seen = [await relation(one, other), await relation(other, one)].sort().join(" ");
    expect([...agreeing, ...blocking]).toContain(seen);
    expect((await rows(other, "friends")).length).toBeLessThanOrEqual(2);
  }
});

test("deleting a player takes them off every list, and a block outlasts their return", async () => {
  const { realm, players } = await openWith(["ann", "bob", "cyd", "dee", "eve"], limited({}));
  const [ann, bob, cyd, dee, eve] = players;
  const code = await ownCode(ann);
  await befriend(ann, bob);
  await Promise.all([add(ann, cyd), add(dee, ann), block(eve, ann)]);
  await add(ann, eve);
  const download = async (player) =>
    new Response(await player.call(`POST ${OWN}/downloads`)).text();
  const own = await download(ann);
  for (const held of [code, "bob", "cyd", "dee"]) expect(own).toContain(held);

  await ann.call(`DELETE ${OWN}`);
  for (const each of [bob, cyd, dee])
    expect(await download(each)).not.toContain("built_in_friend_circle");
  expect(await rows(eve, "blocks")).toEqual([]);
  await realm.join("ann");
  expect(await codeOf(add(bob, code))).toBe("unknown_player");
  expect(await rows(ann, "friend-requests")).toEqual([]);
  expect(await ids(eve, "blocks")).toEqual(["ann"]);
});

test.each([
  "K0Q1-X5PD",
  " k0q1 x5pd ",
  "#koqlxspd",
  "K۰Q۱–X۵PD",
  "\u200fK0QI_X5PD.",
  "https://hall.example/friends/add/K0Q1-X5PD?realm=north",
])("a code is read from %j", (typed) => expect(readFriendCode(typed)).toBe("K0Q1-X5PD"));

test("no text is read as a code of another shape", () => {
  const random = seededRandom(1);
  for (let round = 0; round < 2000; round++) {
    const letters = Array.from({ length: 9 }, () => pick(random, [..."kKx09oß- /۴ا😀\0"]));
    const code = readFriendCode(letters.join(""));
    expect(code ?? "K000-K000").toMatch(/^[\dA-Z]{4}-[\dA-Z]{4}$/);
    expect(code && readFriendCode(code)).toBe(code);
  }
});

test("a code tells namesakes apart, and part of a name moves no money", async () => {
  const { hall } = await openCookieHall({ bob: 500 });
  const bob = hall.as("bob");
  const [one, two] = [await hall.join("a1", "Alice Lee"), await hall.join("a2", "Alice Lee")];
  const [code, same] = await Promise.all([ownCode(two), ownCode(two)]);
  expect(same).toBe(code);
  const cookies = async (player) => (await player.read()).balances.cookies;
  const before = [await cookies(one), await cookies(two)];

  for (const typed of ["give alice lee 5", "give ali 5", "give lee 5", "steal lee"]) {
    const { buttons, refusal } = await bob.chat(`.cookies ${typed}`);
    expect(refusal).toBeDefined();
    expect(buttons[0].map(({ label }) => label)).toEqual(["Alice Lee (a1)", `Alice Lee (${code})`]);
  }
  await one.call(`PUT ${OWN}`, { name: "Zed" });
  expect((await bob.chat(".cookies give ze 5")).buttons[0][0].label).toBe("Zed");
  const { buttons } = await bob.chat(".cookies give lee 5");
  expect([await cookies(one), await cookies(two)]).toEqual(before);
  await bob.chat(buttons[0][0].command);
  await bob.chat(`.cookies give ${code.toLowerCase().replace("-", " ")} 7`);
  expect([await cookies(one), await cookies(two)]).toEqual([before[0], before[1] + 12]);
  expect(await rows(bob, "cookies/rivals", { name: "ice" })).toMatchObject([{ id: "a2", code }]);

  // Taking a code as one's name does not catch what is meant for its owner.
  await one.call(`PUT ${OWN}`, { name: code });
  const leader = await newcomer(hall, "leader");
  await leader.found("Night Owls");
  expect((await leader.invite(code)).player.id).toBe("a2");
});

test("chat asks, answers from a menu, and blocks", async () => {
  const { realm, players } = await openWith(["ann", "bob"], limited({}));
  const [ann, bob] = players;
  expect((await ann.chat(`.friends add ${await ownCode(bob)}`)).text).toContain("You asked");
  const { selects, fields } = await bob.chat(".friends");
  expect(fields[0].value).toBe(await ownCode(bob));
  expect((await bob.chat(selects[0].options[0].command)).text).toContain("are friends");
  expect((await ann.chat(".friends")).text).toContain("bob");
  await ann.chat(".friends block bob");
  expect(await ids(ann, "blocks")).toEqual(["bob"]);

  await realm.call("PUT /v1/staff/settings/{key}", { key: "features.friends", value: false });
  expect((await ann.chat(".friends")).text).toContain("switched this off");
});

test("every kind of board ranks friends among themselves", async () => {
  const content = {
    features: [],
    currencies: { gems: { name: "Gems" } },
    events: { lap: { time: "integer" } },
    stats: {
      longest: { on: "lap", fold: "highest", of: "time" },
      quickest: { on: "lap", fold: "lowest", of: "time" },
    },
    leaderboards: {
      slow: { name: "Slow", stat: "longest" },
      fast: { name: "Fast", stat: "quickest", order: "lowest" },
      today: { name: "Today", stat: "longest", every: "day" },
    },
  };
  const { realm, players } = await openWith(["ann", "bob", "cyd", "dee", "idle"], { content });
  const [ann, bob, cyd, , idle] = players;
  for (const friend of [cyd, bob, idle]) await befriend(ann, friend);
  for (const [player, time] of Object.entries({ ann: 5, bob: 9, cyd: 9, dee: 20 })) {
    await realm.call(`POST ${OWN}/events`, { type: "lap", data: { time } }, { player });
    await realm.as(player).grant(time, "gems");
  }
  const route = `GET ${OWN}/leaderboards/{board}/friends`;
  const ranked = async (board, page) =>
    (await ann.call(route, { board, ...page })).data.map((row) => `${row.rank} ${row.player.id}`);
  for (const board of ["gems", "slow", "today"]) {
    expect(await ranked(board)).toEqual(["1 bob", "1 cyd", "3 ann"]);
  }
  expect(await ranked("fast")).toEqual(["1 ann", "2 bob", "2 cyd"]);
  const { next: cursor } = await ann.call(route, { board: "gems", limit: 1 });
  expect(await ranked("gems", { cursor })).toEqual(["1 cyd", "3 ann"]);
  await realm.advance(DAY);
  expect(await ranked("today")).toEqual([]);
  expect(await codeOf(ranked("nothing"))).toBe("unknown_board");
});

test("an invitation to a plugin's place lasts while it can be taken up", async () => {
  const boats = new Map([["skiff", ["ann"]]]);
  const features = defineFeature({ id: "fishing", joinable: async (_ctx, id) => boats.get(id) });
  const { realm, players, heard } = await openWith(["ann", "bob"], { features });
  const [ann, bob] = players;
  const send = () => invite(ann, bob, "fishing", "skiff");
  const waiting = async () => (await alerts(bob)).invitations;
  await befriend(ann, bob);
  expect(await codeOf(invite(bob, ann, "fishing", "skiff"))).toBe("nowhere_to_invite");
  expect(await codeOf(invite(ann, bob, "wallet", "skiff"))).toBe("nowhere_to_invite");
  await send();
  expect(await heard(bob)).toContain("friend_invited");
  expect(await waiting()).toMatchObject([{ game: "fishing", place: "skiff", from: { id: "ann" } }]);
  for (const crew of [["ann", "bob"], ["cyd"], undefined]) {
    boats.set("skiff", crew);
    expect(await waiting()).toEqual([]);
  }
  boats.set("skiff", ["ann"]);

  const endings = [
    () => bob.call(`DELETE ${OWN}/friend-invitations/{player}`, { player: "ann" }),
    () => realm.advance(10 * MINUTE),
    () => block(bob, ann),
  ];
  for (const end of endings) {
    await realm.advance(MINUTE);
    await send();
    expect(await codeOf(send())).toBe("cooldown");
    expect(await waiting()).toHaveLength(1);
    await end();
    expect(await waiting()).toEqual([]);
  }
});

test("a Strike can be invited to until it is over, and a practice never", async () => {
  const { hall } = await openCookieHall({ ann: 500, bob: 500 });
  const [ann, bob, strike] = [hall.as("ann"), hall.as("bob"), strikeIn(hall)];
  await befriend(ann, bob);
  const practice = await strike.practise("ann");
  expect(await codeOf(invite(ann, bob, "strike", practice.id))).toBe("nowhere_to_invite");
  const { id } = await strike.open("ann");
  await invite(ann, bob, "strike", id);
  expect((await alerts(bob)).invitations).toHaveLength(1);
  await strike.leave("ann", id);
  expect((await alerts(bob)).invitations).toEqual([]);
});

test("a Hokm table can be invited to while it waits with a free seat", async () => {
  const [ann, bob, cyd] = (await openWith(["ann", "bob", "cyd"])).players;
  await befriend(ann, bob);
  const terms = { mode: "private", players: 2 };
  const { id: table, code } = (await ann.call(`POST ${OWN}/hokm/tables`, terms)).result;
  const waiting = async () => (await alerts(bob)).invitations.length;
  await invite(ann, bob, "hokm", code);
  await cyd.call(`POST ${OWN}/hokm/joins`, { code });
  expect(await waiting()).toBe(0);
  await cyd.call(`DELETE ${OWN}/hokm/tables/{table}`, { table });
  expect(await waiting()).toBe(1);
  await ann.call(`POST ${OWN}/hokm/tables/{table}/start`, { table });
  expect(await waiting()).toBe(0);
});

test("a friend is online on whichever process has their socket, and that writes nothing", async () => {
  const content = { features: [] };
  const first = await openServer({ content });
  const second = await openServer({ content, database: first.database, clock: first.clock });
  const peers = [first, second].map(
    ({ engine }) => new Peers(engine, { host: "127.0.0.1", version: "test", beat: HOUR }),
  );
  onTestFinished(() => Promise.all(peers.map((each) => each.stop())));
  const ann = await first.join("ann");
  const { token, player } = await first.guest("Bob");
  await befriend(ann, first.as(player.id));
  const isOnline = async () => (await rows(ann, "friends"))[0].online;
  const sequence = () => first.engine.store.reader("default").sequence();
  await second.as("ann").read();
  const before = await sequence();
  expect(await isOnline()).toBe(false);

  const near = await openSocket(first.url, { token });
  expect(await isOnline()).toBe(true);
  await near.close();
  await expect.poll(isOnline).toBe(false);

  await openSocket(second.url, { token });
  await expect
    .poll(async () => {
      for (const each of peers) await each.beat();
      return isOnline();
    })
    .toBe(true);
  await peers[1].stop();
  await expect.poll(isOnline).toBe(false);
  expect(await sequence()).toBe(before);
});
