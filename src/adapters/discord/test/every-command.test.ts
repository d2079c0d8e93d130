import { describe, expect, test, vi } from "vitest";
import { offeredCommands } from "../../../chat/index.ts";
import * as running from "../../../engine/kernel/deploy/running.ts";
import { translatorOf } from "../../../i18n/index.ts";
import { ANN, BOB, openBot, shown } from "../../../../test/support/discord-bot.ts";
import { controlsOf } from "../../../../test/support/discord-limits.ts";
import { SERVER } from "../../../../test/support/discord.ts";
import * as pictures from "../pictures.ts";

const PERSIAN = /\p{sc=Arabic}/u;
const PRESS_DEPTH = 2;
/** Long selects and rows of presets do the same for each entry, so the ends stand for them. */
const ends = (list) => new Set([list[0], list.at(-1)]);

const leavesOf = (commands) =>
  commands.flatMap((command) =>
    command.options[0]?.type === 1
      ? command.options.map((sub) => ({ ...sub, path: `${command.name} ${sub.name}` }))
      : { ...command, path: command.name },
  );

const { picturesOf } = pictures;

/** Sending the same picture again proves nothing, and costs more than the rest of its screen. */
function drawEachPictureOnce() {
  const drawn = new Set();
  vi.spyOn(pictures, "picturesOf").mockImplementation((engine, call, screen, asker) => {
    const key = JSON.stringify([screen.image?.path, screen.thumbnail?.path, screen.icon]);
    const without = drawn.has(key)
      ? { image: undefined, thumbnail: undefined, icon: undefined }
      : {};
    drawn.add(key);
    return picturesOf(engine, call, { ...screen, ...without }, asker);
  });
}

/** Hundreds of commands follow each other here, and the background need not look at each. */
const PACE = { announce: 500, retry: 600_000, voice: 600_000 };

describe.each(["en", "fa"])("in a realm that speaks %s", (locale) => {
  const open = () => openBot({ content: { realm: { locale } }, bot: { pace: PACE } });

  test("every chat command in use is a slash command, described in that language", async () => {
    const { hall, discord } = await open();
    const leaves = leavesOf(discord.commands.get(SERVER));
    const paths = leaves.map(({ path }) => path);
    const content = await hall.engine.content("default");
    const offered = offeredCommands(content, content.features).map(({ name }) => name);
    expect(offered).not.toContain("loot");
    for (const { name } of hall.engine.features.flatMap(({ chat = [] }) => chat)) {
      const found = paths.filter((path) => path === name || path === `${name} view`);
      expect(found, name).toHaveLength(offered.includes(name) ? 1 : 0);
    }
    for (const { description } of leaves.flatMap((leaf) => [leaf, ...leaf.options])) {
      expect(PERSIAN.test(description), description).toBe(locale === "fa");
    }
  });

  test("every command, and what can be pressed on its screens, gets an answer", async () => {
    const { hall, discord, manager: member, bob, expectNoTrouble } = await open();
    drawEachPictureOnce();
    // A change of settings waits this long for other processes, and here there are none.
    vi.spyOn(running, "TRUSTED_MS", "get").mockReturnValue(0);
    const content = await hall.engine.content("default");
    const t = translatorOf({ engine: hall.engine, content, locale });
    const misunderstood = [
      t.say("refusal.invalid_usage", { usage: "|" }).split("|")[0],
      t.say("refusal.unknown_command", { text: "|" }).split("|")[0],
      t.say("refusal.not_your_menu"),
    ];
    for (const each of [member, bob]) {
      await each.slash("help");
      for (const currency of content.currencies.keys()) {
        await hall.as(each.id).grant(100_000, currency);
      }
    }

    const role = discord.servers.get(SERVER).addRole("Regular");
    discord.servers.get(SERVER).owner = ANN.id;
    // The realm stays in the language that is being tried.
    const pressed = new Set(["!setup language en", "!setup language fa"]);
    async function explore(what, exchange, depth) {
      if (exchange.ack?.type === 9) exchange = await member.submit(exchange, "100");
      const { message } = exchange;
      expect(message, `${what} got no reply`).toBeDefined();
      const text = shown(message);
      for (const words of misunderstood) expect(text, what).not.toContain(words);
      if (locale === "fa") expect(text, what).toMatch(PERSIAN);
      expect(message.versions.length - 1, what).toBeLessThanOrEqual(3);
      if (depth === 0) return;

      const screen = { ...message };
      const controls = controlsOf(screen).flatMap((c) => (c.options ? [...ends(c.options)] : c));
      for (const control of controls.filter(({ disabled }) => !disabled)) {
        const command = (control.custom_id ?? control.value).replace(/\d+:[\d*]*:/, "");
        const shape = command.replace(/\d+/g, "0");
        if (pressed.has(shape)) continue;
        pressed.add(shape);
        // As if the member had opened the same screen again.
        const copy = { ...screen, id: discord.newId(), versions: [screen] };
        discord.messages.push(copy);
        await explore(`${what} → ${command}`, await member.press(copy, control), depth - 1);
      }
    }

    async function valueFor(path, { name, type, autocomplete }) {
      if (type === 6 || type === 9) return BOB;
      if (type === 7) return discord.servers.get(SERVER).channels[0];
      if (type === 8) return role;
      if (type === 11) return discord.activity.attach("bank.csv", `id,balance\n${BOB.id},5\n`);
      if (type === 4) return 1;
      const choices = autocomplete ? await member.complete(path, name, "") : [];
      return (choices.find(({ value }) => value === locale) ?? choices[0])?.value ?? "100";
    }

    // Its buttons shorten the list of commands, so it comes last.
    const isSetup = ({ path }) => Number(path === "setup");
    const leaves = leavesOf(discord.commands.get(SERVER)).sort((a, b) => isSetup(a) - isSetup(b));
    for (const { path, options } of leaves) {
      const required = options.filter((option) => option.required);
      for (const some of required.length < options.length ? [required, options] : [options]) {
        const values = {};
        for (const option of some) values[option.name] = await valueFor(path, option);
        await explore(`/${path}`, await member.slash(path, values), PRESS_DEPTH);
        // Left to the engine's own ticks, timers would fire among other commands in each run.
        hall.clock.advance(86_400_000);
        await hall.engine.fireTimers();
      }
    }

    expect(pressed.size).toBeGreaterThan(10);
    // The days that pass here expire the tokens of private live messages, which the bot then drops.
    discord.refused = discord.refused.filter((refusal) => !refusal.startsWith("50027"));
    expectNoTrouble();
    await hall.expectCleanAudit();
  });
});
