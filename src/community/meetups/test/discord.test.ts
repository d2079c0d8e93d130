import { describe, expect, test } from "vitest";
import { MINUTE, SECOND } from "../../../engine/index.ts";
import { BOB, isPrivate, memberOf, openBot, shown } from "../../../../test/support/discord-bot.ts";
import { until } from "../../../../test/support/discord-bot.ts";
import { BOT, channelOf, SERVER } from "../../../../test/support/discord.ts";

const [TANK, HEALER, DPS] = ["🛡️", "💚", "⚔️"];

const says = (message, text) => expect.poll(() => shown(message), { interval: 5 }).toContain(text);

async function pass(hall, milliseconds) {
  hall.clock.advance(milliseconds);
  await hall.engine.fireTimers();
}

async function openPlan(options) {
  const opened = await openBot(options);
  const { message } = await opened.ann.slash("raid plan", { title: "Maps", time: "in 1h" });
  await until(() => opened.discord.reactions.on(message).length === 3);
  return { ...opened, message };
}

describe("a plan", () => {
  test("counts reactions and the web's answers together, and none of a bot's", async () => {
    const { hall, discord, ann, bob, message, expectNoTrouble } = await openPlan();
    expect(shown(message)).toContain(`<t:${hall.clock.now() / SECOND + 3600}:f>`);
    expect(discord.reactions.on(message)).toMatchObject(
      [TANK, HEALER, DPS].map((emoji) => ({ emoji, user: BOT })),
    );
    memberOf(discord, { id: "800000000000000002", username: "other", bot: true }).react(
      message,
      DPS,
    );
    bob.react(message, "🍕");
    for (const emoji of [TANK, HEALER]) ann.react(message, emoji);
    bob.react(message, TANK, { burst: true });
    bob.react(message, TANK);
    bob.unreact(message, TANK);
    ann.unreact(message, HEALER);
    ann.react(message, DPS);
    await says(message, "Tank · 2\nAnn\nBob\n💚 Healer · 0\n—\n⚔️ DPS · 1\nAnn");
    await (await hall.join("web", "Wren")).chat(".raid join 1 healer");
    await says(message, "3 people have answered");
    expectNoTrouble();
  });

  test("is recounted after a restart, page by page, without undoing the web", async () => {
    const { hall, discord, ann, bob, message, restart } = await openPlan();
    for (const each of [ann, bob]) each.react(message, TANK);
    await says(message, "Tank · 2");
    await hall.as(ann.id).chat(".raid leave 1 tank");
    await hall.as(bob.id).chat(".raid join 1 healer");
    const next = await restart(() => {
      bob.unreact(message, TANK);
      for (let count = 100; count < 230; count++) {
        const member = memberOf(discord, { id: `910000000000000${count}`, username: `m${count}` });
        member.react(message, DPS, { burst: count < 105 });
      }
    });
    await says(message, "DPS · 130");
    expect(shown(message)).toMatch(/131 people.*Tank · 0.*Healer · 1.*and 115 more/s);
    next.expectNoTrouble();
  });

  test("is recounted when the gateway comes back without what it missed", async () => {
    const { discord, bob, message } = await openPlan();
    bob.react(message, TANK, { unheard: true });
    const application = { id: BOT.id, flags: 0 };
    discord.dispatch("READY", { user: BOT, application, guilds: [], session_id: "2" });
    await says(message, "Tank · 1");
  });

  test("is edited and cancelled in private by its author, and its people hear of it", async () => {
    const { hall, discord, ann, bob, message, expectNoTrouble } = await openPlan();
    bob.react(message, TANK);
    await says(message, "Tank · 1");
    expect(shown((await bob.press(message, /Edit/)).message)).toContain("Only its author");
    const menu = (await ann.press(message, /Edit/)).message;
    await ann.submit(await ann.press(menu, /options/), "Tank, 🎻 Bard");
    await until(() => discord.reactions.on(message).some(({ emoji }) => emoji === "🎻"));
    await ann.submit(await ann.press(menu, /time/), "in 2h");
    await until(() => bob.directMessages().length === 1);
    await pass(hall, 105 * MINUTE);
    await until(() => bob.directMessages().length === 2);
    await ann.press(menu, /Cancel/);
    await says(message, "cancelled");
    await expect
      .poll(() => bob.directMessages().map(({ embeds }) => embeds[0].title))
      .toEqual(["Your raid has a new time", "Your raid starts soon", "Your raid is cancelled"]);
    const inChannel = discord.messages.filter(({ channel_id }) => channel_id === channelOf(SERVER));
    expect(inChannel.filter((each) => !isPrivate(each))).toEqual([message]);
    expectNoTrouble();
  });

  test("has its unclear time asked about in private, and completed while typing", async () => {
    const { ann } = await openBot();
    expect(await ann.complete("raid plan", "time", "tomorrow 8")).toHaveLength(2);
    const asked = (await ann.slash("raid plan", { title: "Maps", time: "tomorrow 8" })).message;
    expect(isPrivate(asked)).toBe(true);
    const { message } = await ann.press(asked, /8:00.PM/);
    expect([isPrivate(message), message.embeds[0].title]).toEqual([false, "Maps"]);
  });

  test.each([false, true])("keeps up under a rate limit (unannounced: %s)", async (silent) => {
    const { discord, bob, message, hall } = await openPlan();
    Object.assign(discord.rateLimits, { limit: 1, window: 150, silent });
    for (const [emoji, text] of [
      [TANK, "Tank · 1"],
      [DPS, "DPS · 1"],
    ]) {
      bob.react(message, emoji);
      await says(message, text);
    }
    expect(discord.refused.filter((line) => !silent || !line.includes("rate limited"))).toEqual([]);
    expect(hall.errors).toEqual([]);
  });
});

describe("a poke", () => {
  test("arrives a message at a time, as text, in its reader's language", async () => {
    const { hall, ann, bob, expectNoTrouble } = await openBot();
    await bob.slash("language", { language: "fa" });
    const { message } = await ann.slash("poke", {
      player: BOB,
      times: 2,
      message: "**@everyone**",
    });
    const [first] = await until(() => bob.directMessages().length === 1 && bob.directMessages());
    expect(first.embeds[0]).toMatchObject({
      title: expect.stringContaining("سقلمه"),
      description: "\\*\\*@\u200beveryone\\*\\*",
    });
    await pass(hall, 4 * SECOND);
    await until(() => bob.directMessages().length === 2);
    await says(message, "You poked Bob 2 times.");
    expectNoTrouble();
  });

  test.each(["slash", "dot"])(
    "to closed DMs stops, and is explained in private: %s",
    async (how) => {
      const { hall, discord, ann, bob } = await openBot({ bot: { dotCommands: true } });
      await bob.slash("balance");
      discord.closedDms.add(BOB.id);
      const message =
        how === "slash"
          ? (await ann.slash("poke", { player: BOB, times: 5 })).message
          : (await ann.write(`.poke <@${BOB.id}> 5`, [BOB]))[0];
      await says(message, "Bob takes no direct messages");
      expect(isPrivate(message) || ann.directMessages().includes(message)).toBe(true);
      await pass(hall, 4 * SECOND);
      const { latest } = await hall.as(ann.id).call("GET /v1/players/{id}/pokes");
      expect([latest.sent, hall.errors]).toEqual([1, []]);
    },
  );

  test("is no direct message to someone who was only named, until they use the bot", async () => {
    const { hall, ann, bob, expectNoTrouble } = await openBot();
    await ann.slash("balance");
    await hall.as(ann.id).grant(50, "cookies");
    await ann.slash("cookies give", { player: BOB, amount: "5" });
    const { message } = await ann.slash("poke", { player: BOB, times: 3 });
    await says(message, "Bob takes no direct messages");
    expect(bob.directMessages()).toEqual([]);

    await bob.slash("balance");
    await pass(hall, 60 * MINUTE);
    await ann.slash("poke", { player: BOB });
    await until(() => bob.directMessages().length === 1);
    expectNoTrouble();
  });

  test("waits while Discord says too fast, and comes once though an answer was lost", async () => {
    const { discord, bot, ann, bob, restart } = await openBot();
    await bob.slash("balance");
    discord.fail = (route) => route === "POST /users/@me/channels" && [400, 40003];
    await ann.slash("poke", { player: BOB });
    await bot.logged(/Direct messages wait/);
    discord.fail = () => undefined;
    discord.failAfter = (route) => route === `POST /channels/${BOB.id}/messages` && [500, 0];
    await until(() => bob.directMessages().length > 0);
    const next = await restart(() => (discord.failAfter = () => undefined));
    next.hall.clock.advance(MINUTE);
    await (await next.hall.join("web", "Wren")).chat(".poke bob");
    await expect
      .poll(() => bob.directMessages().map(({ embeds }) => embeds[0].title))
      .toEqual(["Ann poked you", "Wren poked you"]);
  });
});
