import { describe, expect, test } from "vitest";
import { chatCommand, defineFeature, optional, player, wholeNumber } from "../../../chat/index.ts";
import { PACE } from "../options.ts";
import { playerKey, Refusal } from "../../../engine/index.ts";
import { collect } from "../../../games/saucer/cookies/operations.ts";
import { ANN, BOB, controlOn, isPrivate, memberOf } from "../../../../test/support/discord-bot.ts";
import { openBot, shown, until } from "../../../../test/support/discord-bot.ts";
import { controlsOf } from "../../../../test/support/discord-limits.ts";
import { BOT, channelOf, SERVER } from "../../../../test/support/discord.ts";

/** A maker's feature with one command, `trial`, and the message `trial` in two languages. */
const trial = (run, params = {}) =>
  defineFeature({
    id: "trial",
    strings: {
      en: { "feature.trial": "Trial", "command.trial": "Try it", trial: "Got {amount}" },
      fa: { "feature.trial": "آزمایش", "command.trial": "بیازمایید", trial: "گرفتید {amount}" },
    },
    chat: [chatCommand({ name: "trial", params, run })],
  });

async function withCookies(hall, member, amount = 5000) {
  await member.slash("balance");
  await hall.as(member.id).grant(amount, "cookies");
}

const cookiesOf = async (hall, { id }) => (await hall.as(id).read()).balances.cookies;

describe("slash commands", () => {
  test("have typed options, and a bare command with subcommands is view", async () => {
    const { discord } = await openBot();
    const find = (list, wanted) => list.find(({ name }) => name === wanted);
    const commands = discord.commands.get(SERVER);
    expect(find(find(commands, "cookies").options, "give").options).toMatchObject([
      { name: "player", type: 6, required: true },
      { name: "amount", type: 3, required: true },
    ]);
    expect(find(commands, "achievements").options).toMatchObject([
      { name: "category", type: 3, required: false, autocomplete: true },
      { name: "page", type: 4, required: false },
    ]);
    expect(find(find(commands, "profile").options, "view")).toBeDefined();
    expect(find(commands, "server").default_member_permissions).toBe("32");
    expect(discord.identified).toEqual([1 | 128 | 512 | 1024]);
  });

  test("arguments keep their names, where words in a row would be ambiguous", async () => {
    const params = { from: optional(wholeNumber()), upTo: optional(wholeNumber()) };
    const features = [trial((_chat, args) => ({ text: JSON.stringify(args) }), params)];
    const { ann } = await openBot({ features });
    expect(shown((await ann.slash("trial", { up_to: 7 })).message)).toBe('{"upTo":7}');
  });

  test("autocomplete offers choices, and a value that was never offered is explained", async () => {
    const { ann } = await openBot();
    const offered = await ann.complete("top", "board", "cook");
    expect(offered).toContainEqual({ name: "Cookies", value: "cookies" });

    const { message } = await ann.slash("top", { board: "cookis" });
    expect(isPrivate(message)).toBe(true);
    const meant = await ann.press(message, /^Cookies$/);
    expect(meant.ack.type).toBe(4);
    expect(isPrivate(meant.message)).toBe(false);
    expect(isPrivate((await ann.slash("buy", { item: " \u200b" })).message)).toBe(true);
  });

  test("help shows slash forms, with Discord's own commands, which the web lacks", async () => {
    const { hall, ann } = await openBot();
    const { message } = await ann.press((await ann.slash("help")).message, /^All commands$/);
    const firstPage = shown(message);
    const last = (await ann.press(message, /^Next$/)).message;
    const help = `${firstPage}\n${shown(last)}`;
    for (const form of ["/profile view", "/cookies give", "/link"]) expect(help).toContain(form);
    expect(help).not.toMatch(/(^|\s)\.\w/);
    expect(shown((await ann.press(last, /help discord$/)).message)).toContain("/link");
    expect((await hall.as(ann.id).chat(".link")).refusal.code).toBe("unknown_command");
  });
});

describe("members", () => {
  test("become players when they first play, or are first named; bots never do", async () => {
    const { hall, ann, expectNoTrouble } = await openBot();
    await withCookies(hall, ann, 100);
    const give = (to) => ann.slash("cookies give", { player: to, amount: "40" });
    await give({ ...BOB, nick: `\u202e${"b".repeat(40)}` });
    const bob = await hall.as(`discord:${BOB.id}`).read();
    expect(bob).toMatchObject({ name: "b".repeat(32), balances: { cookies: 40 } });
    const key = { kind: "subject", id: playerKey(bob.id) };
    const [stored] = await hall.engine.store.reader("default").load([key]);
    expect(JSON.parse(stored.data).origin).toBe("discord");

    const { message } = await give(BOT);
    expect([shown(message), isPrivate(message)]).toEqual(["Bots don’t play. Name a person.", true]);
    await expect(hall.as(`discord:${BOT.id}`).read()).rejects.toThrow("unknown_player");
    expect(await cookiesOf(hall, ann)).toBe(60);
    expectNoTrouble();
  });

  test("a nickname of markup pings nobody, and leaves the layout whole", async () => {
    const { hall, discord, expectNoTrouble } = await openBot();
    const member = memberOf(discord, ANN, { nick: "``` @everyone <@&42>" });
    await withCookies(hall, member);
    const { message } = await member.slash("cookies top");
    expect(message.embeds[0].description).toContain("\\`\\`\\` @\u200beveryone \\<@&42\\>");
    expectNoTrouble();
  });

  test("a repeated interaction pays once", async () => {
    const { hall, ann, bob } = await openBot();
    await withCookies(hall, ann, 100);
    const gift = await ann.slash("cookies give", { player: BOB, amount: "40" });
    await ann.repeat(gift);
    expect([await cookiesOf(hall, ann), await cookiesOf(hall, bob)]).toEqual([60, 40]);
    expect(hall.errors).toEqual([]);
  });

  test("public screens speak the realm's language, and private ones the member's", async () => {
    const secret = async (chat) => {
      const { result } = await chat.call(collect, {});
      return { text: chat.t.say("trial", result), private: true };
    };
    const { hall, ann, bob } = await openBot({ features: [trial(secret)] });
    await ann.slash("language", { language: "Persian" });
    expect(shown((await ann.slash("balance")).message)).toContain("Coins");

    const { message } = await ann.slash("trial");
    expect(shown(message)).toContain(`گرفتید ${await cookiesOf(hall, ann)}`);
    expect(shown((await ann.slash("trial")).message)).toContain("هنوز زود است");
    expect(shown((await bob.slash("trial")).message)).toContain("Got ");
  });
});

describe("screens", () => {
  test("a cooldown is private, and says when in the reader's own time", async () => {
    const { hall, ann } = await openBot();
    expect(isPrivate((await ann.slash("cookies collect")).message)).toBe(false);
    const { message } = await ann.slash("cookies collect");
    expect(isPrivate(message)).toBe(true);
    expect(message.embeds[0].description).toContain(`<t:${hall.clock.now() / 1000 + 3600}:R>`);
  });

  test("the profile card is attached as a PNG, and leaves with its screen", async () => {
    const { hall, ann, expectNoTrouble } = await openBot();
    await hall.stop();
    const { message } = await ann.slash("profile view");
    expect(message.embeds[0].image.url).toBe(`attachment://${message.files[0].name}`);
    expect(message.files[0].bytes.toString("latin1", 1, 4)).toBe("PNG");
    await ann.press(message, /:inventory/);
    expect(message.files.map(({ name }) => name)).toEqual(["thumbnail.png"]);
    expectNoTrouble();
  });

  test("a hunt has the colour of the aura", async () => {
    const { hall, ann } = await openBot();
    const { items } = await hall.engine.content("default");
    const aura = [...items.values()].find(({ slot, price }) => /aura/.test(slot) && price.coins);
    await ann.slash("balance");
    await hall.as(ann.id).grant(aura.price.coins);
    await ann.slash("buy", { item: aura.id });
    await ann.slash("equip", { item: aura.id });
    const { message } = await ann.slash("hunt");
    expect(message.embeds[0].color).toBe(Number.parseInt(aura.look.colors[0].slice(1), 16));
  });

  test("an animation is at most three edits of one message, also from a press", async () => {
    const spin = () => ({
      text: "End",
      frames: ["One", "Two", "Three"],
      buttons: [[{ label: "Again", command: "trial" }]],
    });
    const { discord, ann } = await openBot({ features: [trial(spin)] });
    const { message } = await ann.slash("trial");
    await ann.press(message, /Again/);
    expect(message.versions.map(shown).join(" ")).toBe("One Two Three End Two Three End");
    expect(message.versions.map((each) => controlsOf(each).length).join("")).toBe("0001001");
    expect(discord.messages).toHaveLength(1);
  });

  test("a typed wager goes through a modal, and a bad one leaves the menu alone", async () => {
    const { hall, ann, expectNoTrouble } = await openBot();
    await withCookies(hall, ann);
    const { message } = await ann.slash("slots");
    const asked = await ann.press(message, /Other wager/);
    expect(asked.ack.data.components[0].label).toBe("Wager");
    expect(isPrivate((await ann.submit(asked, "2k50")).message)).toBe(true);
    expect(message.versions).toHaveLength(1);
    await ann.submit(asked, "۱٬۰۰۰");
    expect(shown(message)).toContain("1,000");
    expect(shown(message)).toContain((await cookiesOf(hall, ann)).toLocaleString("en"));
    expectNoTrouble();
  });

  test("another member's press is refused in private, and changes nothing", async () => {
    const { hall, ann, bob } = await openBot();
    await withCookies(hall, ann);
    const menu = (await ann.slash("slots")).message;
    const hand = (await ann.slash("blackjack", { wager: "100" })).message;
    const read = () => hall.as(ann.id).call("GET /v1/players/{id}/blackjack");
    const before = await read();
    for (const press of [await bob.press(hand, /Hit/), await bob.press(menu, /Other wager/)]) {
      expect(shown(press.message)).toContain("This is not your menu");
      expect(isPrivate(press.message)).toBe(true);
    }
    expect(await read()).toEqual(before);
    expect(hand.versions).toHaveLength(1);
  });

  test("each of 200 items with long names is on some page of the inventory", async () => {
    const ids = Array.from({ length: 200 }, (_, index) => `relic_${index}_x`);
    const relic = (id) => ({ name: `${id} ${"*".repeat(60)}`, slot: "relic", default: true });
    const items = Object.fromEntries(ids.map((id) => [id, relic(id)]));
    const content = { slots: { relic: { name: "Relics" } }, items };
    const { ann, expectNoTrouble } = await openBot({ content });
    const { message } = await ann.slash("inventory");
    while (!controlOn(message, /^Next$/).disabled) await ann.press(message, /^Next$/);
    const seen = message.versions.map(shown).join("\n");
    expect(ids.filter((id) => !seen.includes(id))).toEqual([]);
    expectNoTrouble();
  });

  test("a fault is logged, and the member is told in private", async () => {
    const broken = () => Promise.reject(new Error("A secret cause"));
    const { hall, ann } = await openBot({ features: [trial(broken)] });
    const { message } = await ann.slash("trial");
    expect(shown(message)).toMatch(/^Something went wrong/);
    expect(isPrivate(message)).toBe(true);
    expect(hall.errors).toMatchObject([{ message: "A secret cause" }]);
  });
});

describe("a slow command", () => {
  /** Its command ends only once Discord has been answered, and then after five seconds. */
  async function openSlow(finish, defer = 10) {
    let exchange;
    const slow = async () => {
      await until(() => exchange.ack);
      opened.hall.clock.advance(5000);
      return finish();
    };
    const features = [trial(slow, { player: optional(player()) })];
    const opened = await openBot({ features, bot: { pace: { defer } } });
    return { ...opened, watch: (sent) => (exchange = sent) };
  }
  const refuse = () => {
    throw new Refusal("not_your_menu");
  };

  test("is deferred, and then shows its result", async () => {
    const { ann, watch, expectNoTrouble } = await openSlow(() => ({ text: "Done" }), PACE.defer);
    const { ack, message } = await ann.slash("trial", {}, watch);
    expect([ack.type, shown(message), isPrivate(message)]).toEqual([5, "Done", false]);
    expectNoTrouble();
  });

  test("replaces the placeholder with a private follow-up", async () => {
    const { ann, watch, expectNoTrouble } = await openSlow(refuse);
    const { original, message } = await ann.slash("trial", {}, watch);
    expect([original.deleted, isPrivate(message)]).toEqual([true, true]);
    expect(original.versions.map(shown).join("")).toBe("");
    expectNoTrouble();
  });

  test("that is private shows others no placeholder either", async () => {
    const { manager, expectNoTrouble } = await openBot({ bot: { pace: { defer: 0 } } });
    const { ack, original } = await manager.slash("admin channels");
    expect([ack.type, isPrivate(original), original.deleted]).toEqual([5, true, undefined]);
    expect(shown(original)).toContain("Announcements");
    expectNoTrouble();
  });

  test("from a press edits in place, or refuses without touching the menu", async () => {
    const menu = { text: "Menu", buttons: [[{ label: "Again", command: "trial" }]] };
    const steps = [() => menu, refuse, () => ({ text: "Done" })];
    const { ann, watch, expectNoTrouble } = await openSlow(() => steps.shift()());
    const { message } = await ann.slash("trial", {}, watch);
    const refused = await ann.press(message, /Again/, watch);
    expect([refused.ack.type, isPrivate(refused.message)]).toEqual([6, true]);
    await ann.press(message, /Again/, watch);
    expect([message.deleted, ...message.versions.map(shown)]).toEqual([undefined, "Menu", "Done"]);
    expectNoTrouble();
  });
});

describe("dot commands", () => {
  const open = () => openBot({ bot: { dotCommands: true } });

  test("reach the same commands, with mentions and working buttons", async () => {
    const { hall, discord, ann, bob, expectNoTrouble } = await open();
    await withCookies(hall, ann, 100);
    await ann.write(`.cookies give <@${BOB.id}> 40`, [BOB]);
    expect(await cookiesOf(hall, bob)).toBe(40);
    const [toBot] = await ann.write(`.cookies give <@${BOT.id}> 40`, [BOT]);
    expect(shown(toBot)).toContain("Bots don’t play");

    const [spun] = await ann.write(".slots 10", [BOT]);
    expect(spun.versions.length).toBeLessThanOrEqual(4);
    expect((await ann.press(spun, /Odds/)).ack.type).toBe(7);
    expect(discord.identified).toEqual([1 | 128 | 512 | 1024 | 32_768]);
    expectNoTrouble();
  });

  test("ignore chatter and bots, and check Manage Server", async () => {
    const { discord, ann } = await open();
    for (const text of ["...", ". help", ".net is fine", "help", "/help"]) {
      expect(await ann.write(text)).toEqual([]);
    }
    expect(await memberOf(discord, { ...BOB, bot: true }).write(".help")).toEqual([]);
    expect(shown((await ann.write(".server signup on"))[0])).toContain("Manage Server");
  });

  test("do nothing in a channel where the bot may not answer", async () => {
    const { hall, discord, bot, ann } = await open();
    await withCookies(hall, ann, 100);
    const muted = [{ id: SERVER, type: 0, allow: "0", deny: "2048" }];
    const channel = { id: channelOf(SERVER), guild_id: SERVER, type: 0 };
    discord.dispatch("CHANNEL_UPDATE", { ...channel, permission_overwrites: muted });
    expect(await ann.write(".cookies collect")).toEqual([]);
    await bot.logged(/lacks a permission/);
    expect(await cookiesOf(hall, ann)).toBe(100);
  });

  test("are answered where the bot may neither attach files nor read the history", async () => {
    const { discord, ann, expectNoTrouble } = await open();
    const [role] = discord.servers.get(SERVER).roles;
    role.permissions = String(1024 + 2048 + 16384);
    discord.dispatch("GUILD_ROLE_UPDATE", { guild_id: SERVER, role });
    expect(shown((await ann.write(".profile"))[0])).toContain("Ann");
    expectNoTrouble();
  });

  test("that hold a gift code are deleted, where the bot may manage messages", async () => {
    const { hall, discord, ann, expectNoTrouble } = await open();
    await hall.call("POST /v1/staff/codes", { code: "HUSH", gives: { coins: 7 } });
    expect(shown((await ann.write(".redeem rush"))[0])).toContain("no such code");
    expect(discord.removed).toEqual([]);

    const [role] = discord.servers.get(SERVER).roles;
    role.permissions = String(BigInt(role.permissions) | 8192n);
    discord.dispatch("GUILD_ROLE_UPDATE", { guild_id: SERVER, role });
    await ann.write(".balance");
    expect(shown((await ann.write(".redeem hush"))[0])).toContain("7 Coins");
    expect(discord.removed).toHaveLength(1);
    expectNoTrouble();
  });

  test("never post a private screen in the channel", async () => {
    const { discord, ann } = await open();
    const [direct, ...others] = await ann.write(".link");
    expect([direct.channel_id, others]).toEqual([ANN.id, []]);

    discord.fail = (route) => route.includes(ANN.id) && [403, 50007];
    const replies = await ann.write(".link");
    expect(replies.map(shown)).toEqual([expect.stringContaining("Use the slash command")]);
  });
});

test("a bare id in a dot command names that member, also one who never played", async () => {
  const { hall, ann, bob } = await openBot({ bot: { dotCommands: true } });
  await (await hall.join(ann.id, "Ann")).grant(50, "cookies");
  await ann.write(`.cookies give ${BOB.id} 5`);
  expect(await hall.as(bob.id).read()).toMatchObject({ name: "Bob", balances: { cookies: 5 } });
  const [refusal] = await ann.write(".cookies give 900000000000000099 5");
  expect(shown(refusal)).toContain("No player goes by");
});
