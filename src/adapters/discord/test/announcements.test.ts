import { expect, test } from "vitest";
import { z } from "zod";
import { announcer, defineFeature } from "../../../chat/index.ts";
import { command, DAY, Nothing } from "../../../engine/index.ts";
import { ANN, isPrivate, memberOf, openBot, shown } from "../../../../test/support/discord-bot.ts";
import { until } from "../../../../test/support/discord-bot.ts";
import { channelOf, OTHER_SERVER, SERVER } from "../../../../test/support/discord.ts";

const CHANNEL = channelOf(SERVER);
const isPost = (route) => route === `POST /channels/${CHANNEL}/messages`;

const cry = command({
  name: "cry",
  summary: "Stores notices.",
  route: undefined,
  access: "system",
  input: z.strictObject({
    words: z.array(z.string()),
    type: z.string(),
    to: z.string().nullable(),
  }),
  result: Nothing,
  run(ctx, { words, type, to }) {
    for (const word of words) ctx.notify(to, type, { word });
    return {};
  },
});

function screen(_audience, notices) {
  const text = notices.map(({ word }) => word).join(" ");
  if (text === "broken") throw new Error("A broken announcer");
  const buttons = [[{ label: "Look", command: "balance" }]];
  return text === "over" ? undefined : { text, buttons };
}

const town = defineFeature({
  id: "town",
  operations: [cry],
  announcers: [
    announcer({ type: "rumour", merges: true, screen }),
    announcer({ type: "law", screen }),
  ],
});

async function open(options) {
  const opened = await openBot({ features: [town], ...options });
  await opened.manager.slash("server announce");
  const posts = () => opened.discord.posted(CHANNEL);
  return {
    ...opened,
    posts,
    say: (words, { type = "rumour", to = null, realm = "default", hall = opened.hall } = {}) =>
      hall.call(cry, { words: words.split(" "), type, to }, { realm }),
    expectPosts: (...texts) => expect.poll(() => posts().map(shown)).toEqual(texts),
  };
}

test("an unlock is announced in the chosen channel, with its name as text", async () => {
  const { discord, posts, expectNoTrouble } = await open();
  const member = memberOf(discord, { id: "900000000000000003", username: "*star*" });
  await member.slash("cookies collect");
  const [post] = await until(() => posts().length > 0 && posts());
  expect(post.embeds[0].description).toContain("🏆 \\*star\\* unlocked");
  expect(post.enforce_nonce).toBe(true);
  expectNoTrouble();
});

test("a burst of unlocks is one message, with the badge first", async () => {
  const goal = (at) => ({ name: `Heap ${at}`, balance: "cash", goal: at, badge: at === 40 });
  const achievements = Object.fromEntries(
    Array.from({ length: 40 }, (_, index) => [`heap_${index + 1}`, goal(index + 1)]),
  );
  const { hall, ann, posts } = await open({ content: { achievements } });
  await hall.as(ann.id).grant(40, "cash");
  const [post] = await until(() => posts().length > 0 && posts());
  expect(shown(post)).toMatch(/^40 achievements unlocked\n🎖️ Ann now owns the badge Heap 40\n/);
  expect(shown(post)).toMatch(/And 25 more$/);
});

test("a feature announces its own notices, and nothing private, foreign or broken", async () => {
  const { hall, bob, say, posts, expectPosts } = await open({ servers: [SERVER, OTHER_SERVER] });
  await say("a b c");
  await say("secret", { to: bob.id });
  await say("foreign", { realm: `discord-${OTHER_SERVER}` });
  await say("unheard", { type: "gossip" });
  await say("over broken d e", { type: "law" });
  await expectPosts("a b c", "d", "e");
  expect(hall.errors).toMatchObject([{ message: "A broken announcer" }]);

  const { ack, message } = await bob.press(posts()[0], /Look/);
  expect([ack.type, isPrivate(message), shown(message)]).toEqual([
    4,
    false,
    expect.stringContaining("Bob"),
  ]);
});

test("a send whose answer was lost is posted once, and later notices are not lost with it", async () => {
  const { discord, bot, say, restart, expectPosts } = await open();
  discord.failAfter = (route) => isPost(route) && [500, 0];
  await say("a b");
  await bot.logged(/An announcement .* waits/);
  await say("c");
  await restart(() => (discord.failAfter = () => undefined));
  await expectPosts("a b", "c");
});

test("what happened while the bot was away is announced, unless it is over three days old", async () => {
  const { hall, say, restart, expectPosts } = await open();
  await restart(async () => {
    await say("stale");
    hall.clock.advance(1);
    await say("fresh");
    hall.clock.advance(3 * DAY);
  });
  await expectPosts("fresh");
});

test("a missing permission is explained, and the message goes once it is given", async () => {
  const { discord, bot, say, expectPosts } = await open();
  discord.fail = (route) => isPost(route) && [403, 50013];
  await say("a");
  expect(await bot.logged(/waits/)).toContain("Give its role View Channel, Send Messages");
  discord.fail = () => undefined;
  await expectPosts("a");

  // What AutoMod blocks is dropped, and holds up nothing behind it.
  discord.fail = (route) => isPost(route) && [400, 200_000];
  await say("rude");
  await until(() => discord.refused.some((each) => each.startsWith("200000")));
  discord.fail = () => undefined;
  await say("b");
  await expectPosts("a", "b");
});

test("only a manager picks the channel, where the bot can post, and from then on", async () => {
  const { discord, manager, bob, say, expectPosts } = await open();
  await manager.slash("server quiet");
  expect(shown((await bob.slash("server announce")).message)).toContain("Manage Server");
  const muted = memberOf(discord, ANN, { manager: true, botRights: 1024n });
  expect(shown((await muted.slash("server announce")).message)).toContain("can’t post");
  await say("before");
  await manager.slash("server announce");
  await say("after");
  await expectPosts("after");
});
