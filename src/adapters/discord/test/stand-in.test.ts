// The bot's tests are worth only as much as the stand-in refuses.
import { expect, test } from "vitest";
import { BOT, openDiscord, SERVER, TOKEN } from "../../../../test/support/discord.ts";
import { send } from "../../../../test/support/hall.ts";

async function open() {
  const clock = { at: 0, now: () => clock.at };
  const discord = await openDiscord({ clock });
  const call = async (route, body, token = TOKEN) => {
    const headers = { authorization: `Bot ${token}` };
    const reply = await send(`${discord.api}/v10`, route, { body, headers });
    return reply.status < 300 ? "ok" : reply.body.code;
  };
  const interact = (type = 2) => {
    const { id, payload } = discord.interact({ type, channel: { id: "1" } });
    return {
      ack: (kind, data) =>
        call(`POST /interactions/${id}/${payload.token}/callback`, { type: kind, data }),
      followUp: (body) => call(`POST /webhooks/${BOT.id}/${payload.token}`, body),
    };
  };
  return { discord, clock, call, interact };
}

const long = (length) => "x".repeat(length);
const many = (length, make) => Array.from({ length }, (_, index) => make(String(index)));
const hello = { content: "Hello" };
const button = (custom_id, label = "Go") => ({ type: 2, style: 1, label, custom_id });
const rows = (...all) => ({ ...hello, components: all.map((c) => ({ type: 1, components: c })) });
const select = (options) => rows([{ type: 3, custom_id: "s", options }]);
const embed = (parts) => ({ embeds: [parts] });
const modal = (title) => ({
  custom_id: "m",
  title,
  components: [{ type: 18, label: "Wager", component: { type: 4, custom_id: "a", style: 1 } }],
});

test("it refuses a late answer, a second one, and a follow-up too early or too late", async () => {
  const { clock, interact } = await open();
  const [prompt, late] = [interact(), interact()];
  expect(await prompt.followUp(hello)).toBe(10015);
  clock.at = 3000;
  expect(await prompt.ack(4, hello)).toBe("ok");
  expect(await prompt.ack(4, hello)).toBe(40060);
  clock.at = 3001;
  expect(await late.ack(4, hello)).toBe(10062);
  expect(await prompt.followUp(hello)).toBe("ok");
  clock.at = 900_001;
  expect(await prompt.followUp(hello)).toBe(50027);
});

test("it refuses what Discord would of reactions, direct messages, edits and haste", async () => {
  const { discord, call, interact } = await open();
  await interact().ack(4, hello);
  await interact().ack(4, { ...hello, flags: 64 });
  const [shared, secret] = discord.messages.map(({ id }) => `/channels/1/messages/${id}`);
  expect(await call(`PUT ${shared}/reactions/💚/@me`)).toBe("ok");
  expect(await call(`PUT ${shared}/reactions/heart/@me`)).toBe(10014);
  expect(await call(`DELETE ${shared}/reactions/💚/2`)).toBe(50013);
  expect(await call(`GET ${shared}/reactions/💚?limit=101`)).toBe(50035);
  expect(await call(`PATCH ${secret}`, hello)).toBe(10008);
  discord.closedDms.add("2");
  expect(await call("POST /channels/2/messages", hello)).toBe(50007);
  Object.assign(discord.rateLimits, { limit: 1, window: 60_000 });
  expect(await call(`PATCH ${shared}`, hello)).toBe("ok");
  await call(`PATCH ${shared}`, hello);
  expect(discord.refused.at(-1)).toContain("rate limited");
});

test("it refuses a modal after a defer or a modal, and an update of a command", async () => {
  const { interact } = await open();
  const deferred = interact();
  await deferred.ack(5);
  expect(await deferred.ack(9, modal("Bet"))).toBe(40060);
  expect(await interact(5).ack(9, modal("Bet"))).toBe(50035);
  expect(await interact().ack(7, hello)).toBe(50035);
  expect(await interact().ack(9, modal(long(45)))).toBe("ok");
  expect(await interact().ack(9, modal(long(46)))).toBe(50035);
});

test("a private follow-up straight after a public defer is public", async () => {
  const { discord, interact } = await open();
  const deferred = interact();
  await deferred.ack(5);
  await deferred.followUp({ ...hello, flags: 64 });
  expect(discord.messages).toMatchObject([{ ...hello, flags: 0 }]);
});

test.each([
  ["content", 2000, (n) => ({ content: long(n) })],
  ["nonce", 25, (n) => ({ ...hello, nonce: long(n) })],
  ["embeds", 10, (n) => ({ embeds: many(n, (title) => ({ title })) })],
  ["title", 256, (n) => embed({ title: long(n) })],
  ["description", 4096, (n) => embed({ description: long(n) })],
  ["footer", 2048, (n) => embed({ footer: { text: long(n) } })],
  ["fields", 25, (n) => embed({ fields: many(n, (name) => ({ name, value: name })) })],
  ["field name", 256, (n) => embed({ fields: [{ name: long(n), value: "v" }] })],
  ["field value", 1024, (n) => embed({ fields: [{ name: "n", value: long(n) }] })],
  [
    "all embeds",
    6000,
    (n) => ({ embeds: [4000, n - 4000].map((m) => ({ description: long(m) })) }),
  ],
  ["rows", 5, (n) => rows(...many(n, (id) => [button(id)]))],
  ["buttons", 5, (n) => rows(many(n, button))],
  ["custom id", 100, (n) => rows([button(long(n))])],
  ["uses of an id", 1, (n) => rows(many(n, () => button("same")))],
  ["label", 80, (n) => rows([button("a", long(n))])],
  ["options", 25, (n) => select(many(n, (value) => ({ label: value, value })))],
  ["option value", 100, (n) => select([{ label: "a", value: long(n) }])],
])("a message's %s: %i is taken, and one more is not", async (_what, limit, make) => {
  const { interact } = await open();
  expect(await interact().ack(4, make(limit))).toBe("ok");
  expect(await interact().ack(4, make(limit + 1))).toBe(50035);
});

test("it refuses an empty message, a missing file, 26 choices and a wrong token", async () => {
  const { interact, call } = await open();
  const choices = many(26, (name) => ({ name, value: name }));
  const image = { url: "attachment://card.png" };
  expect(await interact().ack(4, {})).toBe(50035);
  expect(await interact().ack(4, embed({ title: "Card", image }))).toBe(50035);
  expect(await interact(4).ack(8, { choices })).toBe(50035);
  expect(await interact(4).ack(8, { choices: choices.slice(1) })).toBe("ok");
  expect(await call("GET /gateway/bot", undefined, "wrong")).toBe(0);
});

const named = (name, more) => ({ name, description: long(100), ...more });
const option = (name, required) => named(name, { type: 3, required });
const subcommand = (name) => named(name, { type: 1, options: many(3, option) });

test.each([
  ["ok", many(100, named)],
  ["ok", [named("a", { options: [option("a", true), option("b", false)] })]],
  ["ok", [named("a", { options: many(19, subcommand), description_localizations: { fr: "a" } })]],
  [50035, many(101, named)],
  [50035, [named("a"), named("a")]],
  [50035, [named("Hunt")]],
  [50035, [named("two words")]],
  [50035, [named("a", { description: long(101) })]],
  [50035, [named("a", { description_localizations: { fa: "شکار" } })]],
  [50035, [named("a", { options: many(26, option) })]],
  [50035, [named("a", { options: [option("a", false), option("b", true)] })]],
  [50035, [named("a", { options: [option("a"), subcommand("b")] })]],
  [50035, [named("a", { options: many(20, subcommand) })]],
])("command list %# gets %s", async (outcome, commands) => {
  const { call } = await open();
  const route = `PUT /applications/${BOT.id}/guilds/${SERVER}/commands`;
  expect(await call(route, commands)).toBe(outcome);
});
