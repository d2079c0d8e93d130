import { expect, test } from "vitest";
import { isPrivate, memberOf, openBot, shown } from "../../../../../test/support/discord-bot.ts";
import { until } from "../../../../../test/support/discord-bot.ts";
import { frail, strikeIn } from "../../../../../test/support/strike.ts";

async function gather(count, options) {
  const opened = await openBot(options);
  const members = Array.from({ length: count }, (_, place) => {
    const id = String(900_000_000_000_000_100n + BigInt(place));
    return memberOf(opened.discord, { id, username: `hero${place}`, global_name: `Hero ${place}` });
  });
  for (const [place, member] of members.entries()) {
    await opened.hall.join(member.id, `Hero ${place}`);
    await opened.hall.as(member.id).grant(1000, "cookies");
  }
  return { ...opened, ...strikeIn(opened.hall), members };
}

const reads = (message, text) => until(() => shown(message).includes(text));

test("five members finish an encounter on one message", async () => {
  const table = await gather(5, { content: { settings: frail(450) } });
  const { hall, discord, members, wait, purses, expectNoTrouble } = table;
  const [leader, ...others] = members;
  const { message } = await leader.slash("strike");
  await leader.press(message, /Gingerbread Golem/);
  await leader.press(message, /Lead as Tank/);
  await reads(message, "4 more recruits");
  for (const member of others) await member.press(message, /Join as DPS/);
  await others[0].press(message, /Join as Healer/);
  await reads(message, "The party is ready");

  const refused = (await others[0].press(message, /Begin the fight/)).message;
  expect([isPrivate(refused), shown(refused)]).toEqual([true, expect.stringContaining("leader")]);
  await leader.press(message, /Begin the fight/);
  await reads(message, "Crumbling Blow · 0 of 1");
  await leader.press(message, /Defend/);
  await reads(message, "Crumbling Blow · 1 of 1");
  expect(shown((await leader.press(message, /Strike/)).message)).toContain("5 seconds");
  await wait(15);
  await reads(message, "Rolling Pin · 0 of 4");

  const strike = message.components[0].components[0];
  const isOpen = async () => (await hall.call("GET /v1/strikes", {})).data.length > 0;
  while (await isOpen()) {
    await Promise.all(members.map((member) => member.press(message, strike)));
    await wait(5);
  }
  await reads(message, "Victory!");
  expect(message.components).toMatchObject([{ components: [{ label: "Fight again" }] }]);
  expect(discord.messages.filter((each) => !isPrivate(each))).toEqual([message]);
  expect(await purses(members.map(({ id }) => id))).toEqual(Array(5).fill(1400));
  expectNoTrouble();
  await hall.expectCleanAudit();
});

test("forty long names fit the message, and their actions share its edits", async () => {
  const table = await gather(40, { bot: { pace: { live: 60_000 } } });
  const { hall, members, open, join, begin, act, expectNoTrouble } = table;
  const ids = members.map(({ id }) => id);
  const { id } = await open(ids[0]);
  for (const [place, who] of ids.entries()) {
    await hall.join(who, `@everyone *${"_".repeat(18)}${place}!`);
    await join(who, id);
  }
  await begin(ids[0], id);
  const { message } = await members[0].slash("party show");
  expect(shown(message)).toContain("_39!");
  for (const who of ids) await act(who, id, "strike");
  await until(() => message.versions.length > 1);
  expect(message.versions).toHaveLength(2);
  expectNoTrouble();
});

test("a practice is private, and follows the computer allies", async () => {
  const { members, wait, expectNoTrouble } = await gather(1);
  const { message } = await members[0].slash("party practice", { role: "healer" });
  expect(isPrivate(message)).toBe(true);
  await wait(8);
  await reads(message, "Biscotti defends.");
  await members[0].press(message, /Strike/);
  await until(() => /Hero 0 (strikes|lands)/.test(shown(message)));
  expectNoTrouble();
});
