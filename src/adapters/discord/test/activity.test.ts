import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import {
  ANN,
  BOB,
  isPrivate,
  openBot,
  shown,
  until,
} from "../../../../test/support/discord-bot.ts";
import { BOT, channelOf, OTHER_SERVER, SERVER } from "../../../../test/support/discord.ts";
import { DAY, MINUTE, SECOND } from "../../../engine/index.ts";
import { MessageCounter } from "../activity/messages.ts";
import { VoiceCounter } from "../activity/voice.ts";
import { levelUpCursorKey } from "../records.ts";

const CAT = { id: "900000000000000003", username: "cat" };
const GENERAL = channelOf(SERVER);
const CHAT = { on: true, minXp: 20, maxXp: 20 };

const openWith = (activity, options) =>
  openBot({ kind: "SQLite", content: { settings: { activity } }, ...options });

const xpOf = ({ hall }, ...users) =>
  Promise.all(
    users.map(({ id }) =>
      hall.call("GET /v1/players/{id}/activity", {}, { player: `discord:${id}` }).then(
        ({ xp }) => xp,
        () => null,
      ),
    ),
  );

/** Writes messages at once, and resolves when the bot has dealt with them all. */
async function write({ discord }, user, options = {}, times = 1) {
  const { mock } = vi.spyOn(MessageCounter.prototype, "count");
  const from = mock.calls.length;
  for (let sent = 0; sent < times; sent++) discord.activity.write(SERVER, user, options);
  await until(() => mock.calls.length === from + times);
  await Promise.all(mock.results.slice(from).map(({ value }) => value));
}

/** Lets time pass in half minutes, with the bot looking at each. */
async function pass({ hall, ann }, milliseconds) {
  const { mock } = vi.spyOn(VoiceCounter.prototype, "payAll");
  // The gateway keeps its order, so once this is answered, every voice state has been heard.
  await ann.slash("help");
  for (let left = milliseconds; left > 0; left -= MINUTE / 2) {
    hall.clock.advance(Math.min(left, MINUTE / 2));
    const next = mock.calls.length;
    await until(() => mock.calls.length > next);
    await mock.results[next].value;
  }
}

test("a message earns once a minute, across a restart, and spam costs no write", async () => {
  const first = await openWith({ chat: CHAT });
  await write(first, CAT, {}, 20);
  await write(first, BOT);
  await write(first, { id: "900000000000000009", username: "hook" }, { webhook_id: "1" });
  await write(first, BOB, { type: 7 });
  expect(await xpOf(first, CAT, BOT, BOB)).toEqual([20, null, null]);

  first.hall.clock.advance(59 * SECOND);
  const second = await first.restart();
  const calls = vi.spyOn(second.hall.engine, "call");
  await write(second, CAT, {}, 20);
  await write(second, CAT, {}, 20);
  const made = calls.mock.calls.filter(([{ name }]) => /last_message|earn_for|enrol/.test(name));
  expect(made.map(([{ kind }]) => kind)).toEqual(["query"]);
  second.hall.clock.advance(SECOND);
  await write(second, CAT);
  expect(await xpOf(second, CAT)).toEqual([40]);
  second.expectNoTrouble();
});

test("an owner switches it on, and sets multipliers, a salary and the level-up in Discord", async () => {
  const scene = await openBot({ kind: "SQLite" });
  const { hall, discord, manager, bob } = scene;
  const home = discord.servers.get(SERVER);
  const vip = home.addRole("VIP");
  const events = home.addChannel("events");
  const thread = home.addChannel("finals", { type: 11, parent_id: events.id });
  for (const channel of [events, thread]) {
    const type = channel === thread ? "THREAD_CREATE" : "CHANNEL_CREATE";
    discord.dispatch(type, { ...channel, guild_id: SERVER });
  }
  home.members.get(BOB.id).roles = [vip.id];
  await write(scene, BOB);
  expect(await xpOf(scene, BOB)).toEqual([null]);
  expect(isPrivate((await bob.slash("activity view")).message)).toBe(true);

  const { message } = await manager.slash("activity view");
  await manager.press(message, /Chat: turn on/);
  await manager.submit(await manager.press(message, /XP for a message/), "30-30");
  await manager.submit(await manager.press(message, /Level-up message/), "GG {user}, {level}!");
  await manager.slash("activity role-multiplier", { target: vip, times: "2" });
  await manager.slash("activity channel-multiplier", { target: events, times: "x2.5" });
  await manager.slash("activity channel-multiplier", { target: home.channels[0], times: "0" });
  await manager.slash("activity level-reward", { amount: "40", gift: "cookies" });
  await manager.slash("activity level-up", { where: "channel", channel: home.channels[0] });
  const last = await manager.slash("activity salary", { role: vip, amount: "5k" });
  expect(shown(last.message)).toMatch(/#events ×2.5[^]*5,000 Cookies for 1 day/i);

  await write(scene, BOB);
  await write(scene, BOB, { channel: thread.id });
  expect(await xpOf(scene, BOB)).toEqual([150]);
  await until(() => discord.posted(GENERAL).length > 0);
  expect(shown(discord.posted(GENERAL)[0])).toMatch(/GG Bob, 1!\n🎁 .*40/);

  await until(() => discord.commands.get(SERVER).some(({ name }) => name === "work"));
  expect(shown((await bob.slash("work")).message)).toMatch(/Salary of <@&\d+>: 5,000/);
  hall.clock.advance(DAY);
  expect(shown((await bob.slash("work")).message)).toMatch(/Salary of <@&\d+>: 5,000/);
  const rank = (await bob.slash("rank")).message;
  expect(shown(rank)).toContain("Level 1 · Rank #1 · 50 / 155 XP");
  expect(rank.files.some(({ bytes }) => bytes.readUInt32BE(16) === 1000)).toBe(true);
  expect(shown((await bob.press(rank, /activity_week/)).message)).toMatch(/Bob.*150/);

  await manager.slash("activity xp", { member: BOB, change: "level", amount: "5", reason: "lost" });
  expect(await xpOf(scene, BOB)).toEqual([1150]);
  const { data } = await hall.call("GET /v1/staff/log", {});
  expect(JSON.stringify(data)).toContain("Set the XP multiplier of @VIP to ×2");
  scene.expectNoTrouble();
  await hall.expectCleanAudit();
});

test("a level-up is not posted in another realm's server", async () => {
  const levelUp = { announce: "channel", channel: channelOf(OTHER_SERVER) };
  const chat = { on: true, minXp: 100, maxXp: 100 };
  const scene = await openWith({ chat, levelUp }, { servers: [SERVER, OTHER_SERVER] });
  await write(scene, CAT);
  const { store } = scene.hall.engine;
  const cursor = async () => Number(await store.install.get(levelUpCursorKey("default", SERVER)));
  const { id } = (await store.reader("default").notices(0, 1000)).at(-1);
  await until(async () => (await cursor()) >= id);
  expect([await xpOf(scene, CAT), scene.discord.messages]).toEqual([[100], []]);
});

test("a level-up that could not be posted is posted after a restart", async () => {
  const first = await openWith({ chat: { on: true, minXp: 100, maxXp: 100 } });
  const { discord, bot } = first;
  discord.fail = (route) => route.endsWith("/messages") && [503, 0];
  await write(first, CAT);
  await bot.logged(/Level-ups in server \d+ wait/);
  await first.restart(() => (discord.fail = () => undefined));
  await until(() => discord.posted(GENERAL).length > 0);
  expect(discord.posted(GENERAL).map(shown)).toEqual([expect.stringContaining("level 1!")]);
});

test("voice pays those who can talk with another person, through a restart and an outage", async () => {
  const first = await openWith({ voice: { on: true } });
  const { discord } = first;
  const home = discord.servers.get(SERVER);
  const [lounge, afk] = ["lounge", "afk"].map((name) => home.addChannel(name, { type: 2 }).id);
  const sit = (user, channel, state) => discord.activity.setVoice(SERVER, user, channel, state);
  discord.activity.afkChannels.set(SERVER, afk);

  sit(ANN, lounge);
  sit({ id: "800000000000000002", username: "music", bot: true }, lounge);
  await pass(first, MINUTE);
  sit(BOB, lounge, { self_mute: true });
  sit(CAT, lounge, { deaf: true });
  await pass(first, 2.5 * MINUTE);
  expect(await xpOf(first, ANN, BOB, CAT)).toEqual([20, 0, 0]);

  const second = await first.restart(() => {
    first.hall.clock.advance(30 * MINUTE);
    sit(BOB, lounge);
  });
  await pass(second, MINUTE);
  expect(await xpOf(second, ANN, BOB)).toEqual([30, 10]);

  // The payment is made, and its answer is lost.
  const { engine } = second.hall;
  const call = engine.call.bind(engine);
  const failing = vi.spyOn(engine, "call").mockImplementation(async (operation, ...rest) => {
    const reply = await call(operation, ...rest);
    if (operation.name === "earn_for_voice") throw new Error("The database went away");
    return reply;
  });
  await pass(second, 2 * MINUTE);
  failing.mockRestore();
  await pass(second, MINUTE);
  expect(await xpOf(second, ANN, BOB)).toEqual([60, 40]);

  for (const user of [ANN, BOB]) sit(user, afk);
  await pass(second, 2 * MINUTE);
  expect(await xpOf(second, ANN, BOB, CAT)).toEqual([60, 40, 0]);
});

test("a call goes on through a resumed connection", async () => {
  const scene = await openWith({ voice: { on: true } });
  const { discord } = scene;
  const lounge = discord.servers.get(SERVER).addChannel("lounge", { type: 2 }).id;
  for (const user of [ANN, BOB]) discord.activity.setVoice(SERVER, user, lounge);
  await pass(scene, 1.5 * MINUTE);
  const [dropped] = discord.sockets;
  dropped.close(4000);
  await until(() => discord.sockets.size === 1 && !discord.sockets.has(dropped));
  await pass(scene, 1.5 * MINUTE);
  expect([await xpOf(scene, ANN, BOB), discord.identified.length]).toEqual([[30, 30], 1]);
});

test("imported levels bring their roles, and a reversal takes them back", async () => {
  const { hall, discord, manager, bob } = await openWith({ chat: CHAT });
  const home = discord.servers.get(SERVER);
  home.owner = ANN.id;
  const [regular, legend] = ["Regular", "Legend"].map((name) => home.addRole(name).id);
  for (const [role, level] of [
    [regular, 5],
    [legend, 30],
  ]) {
    const terms = { kind: "level", level, activity: true };
    await hall.call("PUT /v1/staff/discord/rewards/{role}", { role, server: SERVER, terms });
  }
  const file = discord.activity.attach("levels.csv", `id,xp\n${BOB.id},48210\n${CAT.id},48210\n`);
  const { message } = await manager.slash("admin import", { contents: "levels", file });
  await manager.press(message, /Import 2/);
  await expect.poll(bob.roles).toEqual([regular]);
  await manager.submit(await manager.press(message, /Take it back/), "wrong server");
  await expect.poll(bob.roles).toEqual([]);
  expect(hall.errors).toEqual([]);
});

test("an owner brings in levels and balances from attached files, and takes one back", async () => {
  const scene = await openBot({ kind: "SQLite" });
  const { hall, discord, manager, bob } = scene;
  const member = { id: "910000000000000001" };
  const attach = (name, contents) => discord.activity.attach(name, contents);
  const pages = attach(
    "mee6.json",
    readFileSync("src/admin/import-export/test/samples/mee6-pages.json"),
  );

  expect(shown((await bob.slash("admin import", { file: pages })).message)).not.toContain("XP");
  const { message } = await manager.slash("admin import", { file: pages });
  expect(shown(message)).toMatch(/3 members, with 53,005 XP[^]*ann · 48,210 XP · Level 26/);
  expect([isPrivate(message), await xpOf(scene, member)]).toEqual([true, [null]]);
  await manager.press(message, /Import 3/);
  expect(await xpOf(scene, member)).toEqual([48_210]);

  const file = attach("bank.csv", `id,balance\n${member.id},9000000\n12,5\n`);
  const trial = (await manager.slash("admin import", { contents: "balances", file })).message;
  expect(shown(trial)).toMatch(/Line 3: “12” is not a Discord id/);
  await manager.press(trial, /enlarge the vault/);
  expect(await hall.call("GET /v1/vault", {})).toMatchObject({ free: 4_500_000 });

  await manager.submit(await manager.press(message, /Take it back/), "wrong server");
  expect(await xpOf(scene, member)).toEqual([0]);
  const elsewhere = { ...file, url: `${discord.api}/attachments/1/1/bank.csv?hm=signed` };
  const refused = await manager.slash("admin import", { file: elsewhere });
  expect(shown(refused.message)).toContain("Attach the file");
  expect(discord.posted(GENERAL)).toEqual([]);
  scene.expectNoTrouble();
  await hall.expectCleanAudit();
});
