import { expect, test } from "vitest";
import {
  BOB,
  isPrivate,
  memberOf,
  openBot,
  shown,
  until,
} from "../../../../test/support/discord-bot.ts";
import { Commands, textsOf } from "../../../../test/support/discord-limits.ts";
import { channelOf, SERVER } from "../../../../test/support/discord.ts";
import { RELEASED_COMMANDS } from "../../../../test/support/released-commands.ts";
import { Registry } from "../registry.ts";

const pathsOf = (commands) =>
  commands.flatMap(({ name, options }) =>
    options[0]?.type === 1 ? options.map((sub) => `${name} ${sub.name}`) : name,
  );
const seenByMembers = (discord) =>
  pathsOf(discord.commands.get(SERVER).filter((each) => !each.default_member_permissions));

/** Each released command's slash form, as the release registered it. */
const RELEASED = RELEASED_COMMANDS.map(([name]) =>
  RELEASED_COMMANDS.some(([other]) => other.startsWith(`${name} `)) ? `${name} view` : name,
);

test("an owner sets a server up with buttons, and members get a short list", async () => {
  const { hall, discord, manager: owner, bob, expectNoTrouble } = await openBot();
  const press = async (message, pattern) => (await owner.press(message, pattern)).message;
  const fill = async (message, pattern, text) =>
    (await owner.submit(await owner.press(message, pattern), text)).message;
  expect(shown((await bob.slash("setup")).message)).toContain("Manage Server");

  const { message } = await owner.slash("setup");
  expect(isPrivate(message)).toBe(true);
  await press(message, /recommended/);
  expect(shown(await fill(message, /Name$/, "Rubies"))).toMatch(/Rubies\nName for one\nRuby/);
  expect(shown(await fill(message, /Emoji/, "ruby"))).toContain("takes one emoji");
  await fill(message, /Emoji/, "<:red_ruby:123456789012345678>");
  await press(message, /^Next$/);
  for (const game of [/^Adventure$/, /^Hokm$/]) await press(message, game);
  await press(message, /^Next$/);
  await press(message, /^Post news here$/);
  await press(message, /managers be staff/);
  const [server] = (await hall.call("GET /v1/staff/discord/servers", {})).data;
  expect(server).toMatchObject({ trusted: true, announcementChannel: channelOf(SERVER) });
  expect(shown((await memberOf(discord, BOB, { manager: true }).slash("setup")).message)).toContain(
    "Rubies",
  );

  await until(() => !seenByMembers(discord).includes("hokm"));
  const list = seenByMembers(discord);
  expect(list).toEqual(
    expect.arrayContaining([
      "balance",
      "daily",
      "pay",
      "top",
      "shop",
      "inventory",
      "profile",
      "rubies steal",
      "more",
    ]),
  );
  expect(list.length).toBeLessThanOrEqual(20);

  expect(textsOf((await bob.slash("daily")).message).join()).toContain(
    "<:red_ruby:123456789012345678> 500 Rubies",
  );
  expect((await bob.slash("balance")).message.embeds[0].fields).toHaveLength(1);
  expect(shown((await bob.slash("rubies steal", { player: BOB })).message)).not.toContain(
    "no command",
  );
  expect(shown((await bob.slash("help", { topic: "achievements" })).message)).toContain(
    "/more badges",
  );
  const [choice] = await bob.complete("more", "command", "badg");
  expect(shown((await bob.slash("more", { command: choice.value })).message)).toContain("Badges");
  expectNoTrouble();
  await hall.expectCleanAudit();
});

test("an owner turns the community to Persian from the first screen", async () => {
  const { discord, manager } = await openBot();
  const { message } = await manager.slash("setup");
  await manager.press(message, /فارسی/);
  expect(shown((await manager.press(message, /ادامه/)).message)).toContain("راه‌اندازی");
  await until(() =>
    discord.commands.get(SERVER).some((each) => /راه‌اندازی/.test(each.description)),
  );
});

test("released slash commands stay registered until the owner chooses, and answer after", async () => {
  const { hall, discord, manager, expectNoTrouble } = await openBot();
  const before = discord.commands.get(SERVER);
  expect(RELEASED.filter((path) => !pathsOf(before).includes(path))).toEqual(["saucer bet"]);
  expect(before.find(({ name }) => name === "hit").options).toEqual([]);

  await hall.call("PUT /v1/staff/setup", { values: { "features.hokm": false } });
  await until(() => !pathsOf(discord.commands.get(SERVER)).includes("hokm"));
  const values = { "chat.shortList": true, "one_currency.enabled": true };
  await hall.call("PUT /v1/staff/setup", { values });
  await until(() => !seenByMembers(discord).includes("admin give"));

  for (const path of RELEASED) {
    // As from an app that still has the old list.
    const [name, sub] = path.split(" ");
    const options = sub ? [{ type: 1, name: sub, options: [] }] : [];
    discord.commands.set(SERVER, [{ name, options }]);
    const { message } = await manager.slash(path);
    expect(shown(message), path).not.toMatch(/There is no command|Something went wrong/);
  }
  expectNoTrouble();
});

test("the buttons on the release's messages still answer, under a short list", async () => {
  const settings = { chat: { shortList: true }, one_currency: { enabled: true } };
  const { bob, expectNoTrouble } = await openBot({ content: { settings } });
  const { message } = await bob.slash("help");
  // prettier-ignore
  const commands = [
    "cookies collect", "saucer bet slots 0 10", "saucer again slots 0", "saucer odds slots",
    "hit 1 1", "heist", "help saucer", "image hide", "inventory", "shop picture 2", "buy picture1",
    "roles", "sale", "top hokm_rating", "party show 1", "dungeon descend 1", "sell duplicates",
  ];
  for (const command of commands) {
    const { message: reply } = await bob.press(message, { custom_id: `!0:${BOB.id}:${command}` });
    expect(shown(reply), command).not.toMatch(
      /There is no command|Something went wrong|Type it like/,
    );
  }
  expectNoTrouble();
});

test("a mistake is explained in the syntax that was used", async () => {
  const { manager, bob } = await openBot({ bot: { dotCommands: true } });
  const given = { who: BOB, amount: "lots", currency: "coins", reason: "x" };
  expect(shown((await manager.slash("admin give", given)).message)).toContain(
    "/admin give who: amount: currency: reason:",
  );
  expect(shown((await bob.write(".pay"))[0])).toContain(".pay <player> <amount>");
});

test("awarding a badge that has an owner says so", async () => {
  const { hall, manager } = await openBot();
  await hall.call("PUT /v1/badges/{badge}", { badge: "hero", name: "Hero" });
  const award = () => manager.slash("admin award", { player: BOB, badge: "Hero", reason: "x" });
  await award();
  expect(shown((await award()).message)).toContain("already has its owner");
  expect(await manager.complete("admin award", "badge", "her")).toEqual([]);
});

test("any number of commands fits Discord's limits, and each can be reached", () => {
  const t = { has: () => true, say: () => "x".repeat(100) };
  const params = Object.fromEntries([..."abcdef"].map((name) => [name, {}]));
  const names = Array.from({ length: 150 }, (_, n) => (n < 30 ? `admin s${n}` : `c${n}`));
  const registry = new Registry(names.map((name) => ({ name, params })));
  const list = Commands.parse(registry.slashCommands(t));
  expect(list.at(-1).name).toBe("more");
  expect(registry.respell(".admin s0 .admin s29 .c149")).toBe("/admin s0 /admin-s29 /more c149");
  expect(registry.find("admin-s29").name).toBe("admin s29");
});
