import { expect, test } from "vitest";
import { newcomer } from "../../../../../test/support/guilds.ts";
import { openHall } from "../../../../../test/support/hall.ts";
import { DAY, HOUR } from "../../../../engine/index.ts";

const commandsOf = ({ buttons, selects }) =>
  [...buttons.flat(), ...selects.flatMap(({ options }) => options)].map(({ command }) => command);

test.each(["en", "fa"])("a guild's whole life is played in chat, in %s", async (locale) => {
  const hall = await openHall();
  // The longest names and ids that there can be.
  const [name, longId] = ["👩‍👩‍👧‍👦".repeat(32), "c".repeat(64)];
  const [ann, bob, cat] = await Promise.all([
    newcomer(hall, "ann", "Ann"),
    newcomer(hall, "bob", name),
    newcomer(hall, longId, "Cat"),
  ]);
  async function say(player, text) {
    const screen = await player.chat(text, { locale });
    expect(screen.refusal, `${text}: ${screen.text}`).toBeUndefined();
    return screen;
  }
  async function press(player, screen, start) {
    return say(
      player,
      commandsOf(screen).find((command) => command.startsWith(start)),
    );
  }

  await say(ann, `.guild found ${name}`);
  await say(ann, ".guild invite bob");
  await press(bob, await say(bob, ".guild"), "guild decline");
  const visit = await press(bob, await say(bob, ".guild top"), "guild g");
  await press(bob, visit, "guild join");
  await say(cat, `.guild join ${name}`);
  await press(ann, await say(ann, ".guild"), "guild accept");
  await say(ann, ".guild accept Cat");
  expect((await say(cat, ".guild members")).fields).toHaveLength(3);

  await say(bob, ".guild deposit 1k");
  expect((await say(bob, ".guild raid")).selects).toEqual([]);
  const raid = await press(ann, await say(ann, ".guild raid"), "guild raid goblin_king");
  const attack = await press(bob, raid, "guild attack");
  expect(attack.frames).toHaveLength(3);
  expect((await say(cat, raid.live.command)).text).not.toBe(raid.text);
  let last;
  while ((await ann.guild()).raid.status === "running") {
    hall.clock.advance(HOUR);
    last = await say(cat, ".guild attack");
  }
  expect(last.fields.at(-1).value).toContain(locale === "en" ? "First Blood" : "نخستین خون");
  expect((await say(cat, raid.live.command)).live).toBeUndefined();
  expect((await say(cat, ".guild achievements")).fields).toHaveLength(12);

  await say(ann, ".guild raid Bog Troll");
  await say(ann, ".guild");
  hall.clock.advance(DAY);
  await say(ann, ".guild raid");
  await say(ann, ".guild open");
  await say(ann, ".guild kick Cat");
  await say(ann, ".guild handover bob");
  await say(ann, ".guild leave");
  await say(bob, ".guild disband");
  expect(await bob.guild()).toBeNull();
  await hall.expectCleanAudit();
});

test("a deposit that is no amount is refused, and moves nothing", async () => {
  const ann = await newcomer(await openHall(), "ann");
  await ann.found("Owls");
  for (const amount of ["-5", "2k50", "1.2.3", "0"]) {
    expect((await ann.chat(`.guild deposit ${amount}`)).refusal.code).toBe("invalid_amount");
  }
  await ann.chat(".guild deposit all");
  expect((await ann.chat(".guild deposit all")).refusal.code).toBe("nothing_to_deposit");
  expect((await ann.guild()).bank).toBe(47_500);
});
