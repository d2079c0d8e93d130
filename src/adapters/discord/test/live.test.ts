import { expect, test } from "vitest";
import { z } from "zod";
import { chatCommand, defineFeature, topicChanged } from "../../../chat/index.ts";
import { listLiveRecords } from "../live-records.ts";
import { command, defineDocument, MINUTE, Nothing, query, Refusal } from "../../../engine/index.ts";
import { isPrivate, openBot, shown, until } from "../../../../test/support/discord-bot.ts";
import { channelOf, SERVER } from "../../../../test/support/discord.ts";

const Pulls = z.array(z.string());
const ropes = defineDocument({ kind: "rope", version: 1, schema: Pulls });
const about = { summary: "A tug of war.", route: undefined, access: "member", input: Nothing };
const pullsOf = async (ctx) => (await ctx.get(ropes, "rope")) ?? [];
const look = query({ ...about, name: "look", result: Pulls, run: pullsOf });
const pull = command({
  ...about,
  name: "pull",
  result: Nothing,
  async run(ctx) {
    const { name } = await ctx.subject();
    const pulls = await pullsOf(ctx);
    if (name === "Bob" && pulls.includes(name)) throw new Refusal("too_tired");
    ctx.put(ropes, "rope", [...pulls, name]);
    topicChanged(ctx, "rope");
    return {};
  },
});

async function ropeScreen(chat, command = "rope") {
  const pulls = await chat.call(look, {});
  if (pulls.includes("Giant")) return { text: "Snapped" };
  const buttons = [
    { label: "Pull", command: "pull" },
    { label: "Purse", command: "balance" },
  ];
  return {
    text: ["Rope", ...pulls].join(" "),
    buttons: [buttons],
    live: { topic: "rope", command },
  };
}

const words = {
  "feature.tug": "Tug",
  "command.rope": "a",
  "command.pull": "b",
  "command.peek": "c",
};
const tug = defineFeature({
  id: "tug",
  strings: { en: words, fa: words },
  documents: [ropes],
  chat: [
    chatCommand({ name: "rope", params: {}, run: (chat) => ropeScreen(chat) }),
    chatCommand({
      name: "peek",
      params: {},
      private: true,
      run: (chat) => ropeScreen(chat, "peek"),
    }),
    chatCommand({
      name: "pull",
      params: {},
      run: (chat) => chat.call(pull, {}).then(() => ropeScreen(chat)),
    }),
  ],
});

async function open(bot) {
  const opened = await openBot({ features: [tug], bot });
  const { message } = await opened.ann.slash("rope");
  const pullAs = async (name, hall = opened.hall) => (await hall.join(name)).call(pull);
  const remembered = (hall = opened.hall) => hall.call(listLiveRecords, {});
  return { ...opened, message, pullAs, remembered };
}

const reads = (message, text) => until(() => shown(message) === text);

test("anyone presses as themselves, and nothing else is posted in public", async () => {
  const { discord, ann, bob, message, expectNoTrouble } = await open();
  await bob.press(message, /Pull/);
  await ann.press(message, /Pull/);
  await reads(message, "Rope Bob Ann");
  expect(shown((await bob.press(message, /Pull/)).message)).toBe("too tired");
  expect(shown((await bob.press(message, /Purse/)).message)).toContain("Bob");
  expect(discord.messages.filter((each) => !isPrivate(each))).toEqual([message]);
  expectNoTrouble();
});

test("every copy follows the topic: a dot command's, and a private one", async () => {
  const { bob, message, pullAs, remembered, expectNoTrouble } = await open({ dotCommands: true });
  const [dotted] = await bob.write(".rope");
  const peek = await bob.slash("peek");
  await pullAs("Web");
  for (const copy of [message, dotted, peek.message]) await reads(copy, "Rope Web");
  expect(await remembered()).toHaveLength(2);
  expectNoTrouble();
});

test("a burst of changes shares its edits", async () => {
  const { message, pullAs } = await open({ pace: { live: 60_000 } });
  for (let count = 0; count < 20; count++) await pullAs("Web");
  await until(() => message.versions.length > 1);
  expect(message.versions).toHaveLength(2);
});

test("edits outlast the token and a restart, and end with the topic", async () => {
  const { hall, bob, message, pullAs, remembered, restart } = await open();
  await bob.slash("peek");
  hall.clock.advance(20 * MINUTE);
  await pullAs("Late");
  await reads(message, "Rope Late");
  const next = await restart(() => pullAs("Away"));
  await reads(message, "Rope Late Away");
  await pullAs("Giant", next.hall);
  await reads(message, "Snapped");
  await expect.poll(() => remembered(next.hall)).toEqual([]);
  expect(message.components).toEqual([]);
  next.expectNoTrouble();
});

test("a failed edit is explained and tried again, and a deleted message is forgotten", async () => {
  const { discord, bot, message, pullAs, remembered } = await open();
  const edit = `PATCH /channels/${channelOf(SERVER)}/messages/${message.id}`;
  discord.fail = (route) => route === edit && [403, 50001];
  await pullAs("Web");
  expect(await bot.logged(/is stale/)).toContain("View Channel");
  discord.fail = () => undefined;
  await reads(message, "Rope Web");
  message.deleted = true;
  await pullAs("Web");
  await expect.poll(remembered).toEqual([]);
});
