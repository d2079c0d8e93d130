import { describe, expect, test } from "vitest";
import { checkDiscord } from "../../cli/doctor/discord.ts";
import { listWaiting } from "../roles/outcomes.ts";
import { command, DAY, HOUR, MINUTE, Nothing, SECOND } from "../../../engine/index.ts";
import { ANN, BOB, memberOf, openBot, shown, until } from "../../../../test/support/discord-bot.ts";
import { MANAGE_ROLES, MANAGE_SERVER } from "../../../../test/support/discord-servers.ts";
import { BOT, channelOf, EVERYDAY_RIGHTS, SERVER } from "../../../../test/support/discord.ts";
import { TOKEN } from "../../../../test/support/discord.ts";

const KICK_MEMBERS = 2n;
const MANAGE_MESSAGES = 8192n;
const reason = "For the regulars";
const isGiving = (route) => /^PUT .*\/roles\//.test(route);

const learn = command({
  name: "learn",
  summary: "Gives XP.",
  route: undefined,
  access: "self",
  input: Nothing,
  result: Nothing,
  run: (ctx) => (ctx.addXp(100_000), {}),
});

async function open(options) {
  const opened = await openBot(options);
  const { hall, discord, bob } = opened;
  const server = discord.servers.get(SERVER);
  const chief = server.addRole("Chief", { position: 5, rights: MANAGE_SERVER });
  const manager = memberOf(discord, ANN, { manager: true, roles: [chief] });
  await bob.slash("balance");
  return {
    ...opened,
    server,
    manager,
    sell: async (role) =>
      (await manager.slash("admin role-sell", { role, price: "100", currency: "coins", reason }))
        .message,
    coins: async () => (await hall.as(bob.id).read()).balances.coins,
    async settled({ id }) {
      const find = async () =>
        (await hall.as(bob.id).call("GET /v1/players/{id}/discord-roles")).data.find(
          ({ role }) => role === id,
        );
      await until(async () => (await find()).status !== "waiting");
      return find();
    },
    async pass(milliseconds) {
      hall.clock.advance(milliseconds);
      await hall.engine.fireTimers();
    },
  };
}

test.each([
  ["Pin Messages", 1n << 51n],
  ["Bypass Slowmode", 1n << 52n],
])("a role with %s is not sold", async (_name, rights) => {
  const { server, sell } = await open();
  expect(shown(await sell(server.addRole("Helper", { rights })))).toContain("carries power");
});

describe("a role on sale", () => {
  test("is refunded where the bot's owner lacks two-factor sign-in, and staff learn why", async () => {
    const { hall, discord, server, manager, bob, sell, coins, settled } = await open();
    const role = server.addRole("Regular");
    await sell(role);
    server.demandsTwoFactor = true;
    await bob.slash("roles buy", { role });
    await settled(role);
    expect([bob.roles(), await coins(), hall.errors]).toEqual([[], 1000, []]);
    expect(shown(await until(() => manager.directMessages()[0]))).toContain("two-factor sign-in");
    const findings = await checkDiscord(hall.engine, { token: TOKEN, api: discord.api });
    expect(findings.map(({ fix }) => fix).join()).toContain("two-factor sign-in");
  });

  test("is found in the shop, paid for once through an outage, and returns with its owner", async () => {
    const { hall, discord, bot, server, bob, sell, coins, settled } = await open();
    const role = server.addRole("Regular");
    await sell(role);
    const { message } = await bob.press((await bob.slash("shop")).message, /^Regular$/);

    // Discord gives the role, but its answers are lost.
    discord.failAfter = (route) => isGiving(route) && [503, 0];
    await bob.press(message, /Take it/);
    await bot.logged(/Role rewards .* wait/);
    expect(await settled(role)).toMatchObject({ status: "owned" });
    discord.failAfter = () => undefined;
    expect([bob.roles(), await coins()]).toEqual([[role.id], 900]);
    expect(shown((await bob.slash("roles buy", { role })).message)).toContain("already");

    server.members.get(BOB.id).roles = [];
    await bob.slash("balance");
    await settled(role);
    expect(bob.roles(), "a moderator took it").toEqual([]);
    hall.clock.advance(MINUTE);
    discord.welcome(SERVER, BOB);
    await bob.slash("balance");
    await settled(role);
    expect([bob.roles(), await coins()]).toEqual([[role.id], 900]);
    await hall.expectCleanAudit();
  });

  test("that can't be given is refunded once, and staff are told why", async () => {
    const { hall, discord, server, manager, bob, sell, coins, settled, pass } = await open();
    const { permissions } = server.botRole;
    const faults = {
      role_order: (role) => (role.position = 20),
      dangerous: (role) => (role.permissions = String(KICK_MEMBERS)),
      role_gone: (role) => server.roles.splice(server.roles.indexOf(role), 1),
      no_permission: () => (server.botRole.permissions = "0"),
      rejected: () => (discord.fail = (route) => isGiving(route) && [403, 40002]),
      already_held: (role) => server.admit(BOB, [role.id]),
      member_gone: () => server.members.delete(BOB.id),
      bot_gone: () => discord.servers.delete(SERVER),
    };
    for (const [cause, spoil] of Object.entries(faults)) {
      server.botRole.permissions = permissions;
      const role = server.addRole(cause);
      await sell(role);
      spoil(role);
      await hall.as(bob.id).call("POST /v1/players/{id}/discord-roles", { role: role.id });
      expect(await settled(role)).toMatchObject({ status: "open", cause });
    }
    await until(() => bob.directMessages().length === 8);
    expect(shown(bob.directMessages()[0])).toContain("100 Coins back");
    await until(() => manager.directMessages().length >= 6);
    const told = manager.directMessages().map(shown);
    expect([told.length, told[0]]).toEqual([6, expect.stringContaining("drag the bot’s role")]);
    const { data: log } = await hall.call("GET /v1/staff/log", { player: bob.id });
    expect(log.map(({ input }) => input.cause).reverse()).toEqual(Object.keys(faults));
    expect(log[4].line).toMatch(/Refunded 100 Coins to Bob.*lacks Manage Roles/);

    await pass(2 * DAY);
    expect(await coins()).toBe(1000);
    expect(discord.refused.filter((each) => each.startsWith("50013"))).toEqual([]);
    await hall.expectCleanAudit();
  });

  test("is refunded after a day with no bot, and a changed price is refused", async () => {
    const { hall, bot, server, bob, sell, coins, pass } = await open();
    const role = server.addRole("Regular");
    await sell(role);
    await bot.stop();
    const buy = (more, buyer = hall.as(bob.id)) =>
      buyer.call("POST /v1/players/{id}/discord-roles", { role: role.id, ...more });
    await expect(buy({ maxPrice: 99 })).rejects.toThrow("role_price_changed");
    await expect(buy({}, await hall.join("guest"))).rejects.toThrow("not_from_discord");
    const tries = await Promise.allSettled([buy(), buy()]);
    expect([tries[1].reason.code, await coins()]).toEqual(["role_owned", 900]);
    await hall.expectCleanAudit();
    await pass(DAY);
    expect(await coins()).toBe(1000);

    await buy();
    await hall.call("DELETE /v1/staff/players/{id}", {}, { player: bob.id });
    const waiting = await hall.call(listWaiting, { server: SERVER, limit: 1 });
    expect(waiting, "a deleted buyer holds up nobody").toEqual([]);
    await hall.expectCleanAudit();
  });
});

test("an earned role reaches those who qualified before, who qualify later, and who join later", async () => {
  const content = { achievements: { rich: { name: "Rich", balance: "coins", goal: 5000 } } };
  const first = await open({ content });
  first.discord.membersAllowed = true;
  const { hall, discord } = await first.restart();
  const { server, manager, bob } = first;
  const [veteran, rich] = [server.addRole("Veteran"), server.addRole("Rich")];
  const users = Array.from({ length: 260 }, (_, n) => ({
    id: `910000000000000${100 + n}`,
    username: "u",
  }));
  const players = await Promise.all(users.map(({ id }) => hall.join(`discord:${id}`)));
  const [absent, last] = [users[0], server.admit(users.at(-1))];
  for (const player of [players[0], players.at(-1)]) await player.call(learn);

  await manager.slash("admin role-reward", { role: veteran, level: 5, reason });
  await manager.slash("admin role-reward", { role: rich, achievement: "Rich", reason });
  hall.clock.advance(SECOND);
  await until(() => last.roles.includes(veteran.id));
  await hall.as(bob.id).grant(5000);
  await until(() => bob.roles().includes(rich.id));

  hall.clock.advance(SECOND);
  const newcomer = discord.welcome(SERVER, absent);
  await until(() => newcomer.roles.length > 0);
  expect([last.roles, newcomer.roles, bob.roles()]).toEqual([
    [veteran.id],
    [veteran.id],
    [rich.id],
  ]);
  expect(hall.errors).toEqual([]);
});

test("staff can't offer a role above their own, a powerful one, or the one that makes staff", async () => {
  const { hall, server, manager, sell } = await open();
  const refusalOf = async (role) => shown(await sell(role));
  expect(await refusalOf(server.addRole("Elder", { position: 7 }))).toContain("your own highest");
  const own = server.addRole("Own", { position: 6 });
  server.members.get(ANN.id).roles.push(own.id);
  expect(await refusalOf(own)).toContain("your own highest");
  expect(await refusalOf(server.roles[0])).toContain("@\u200beveryone");
  expect(await refusalOf(server.addRole("Mod", { rights: MANAGE_ROLES }))).toContain("power");
  const janitor = server.addRole("Janitor");
  const overwrite = { id: janitor.id, type: 0, allow: String(MANAGE_MESSAGES), deny: "0" };
  server.channels[0].permission_overwrites.push(overwrite);
  expect(await refusalOf(janitor)).toContain("power");
  const helper = server.addRole("Helper");
  await manager.slash("admin staff-role", { role: helper, reason });
  expect(await refusalOf(helper)).toContain("both count as staff");

  const plain = server.addRole("Plain", { rights: EVERYDAY_RIGHTS });
  const webAdmin = await hall.join("web");
  await hall.call("PUT /v1/staff/members/{id}", { role: "admin" }, { player: "web" });
  const offer = { server: SERVER, role: plain.id, terms: { kind: "level", level: 2 }, reason };
  const offering = webAdmin.call("PUT /v1/staff/discord/rewards/{role}", offer);
  await expect(offering).rejects.toThrow("not_from_discord");
  expect((await hall.call("GET /v1/staff/discord/rewards", {})).data).toEqual([]);

  await sell(plain);
  const { message } = await manager.slash("admin staff-role", { role: plain, reason });
  expect(shown(message)).toContain("both count as staff");
});

test("the doctor names what is wrong with the token, intents, channels and role order", async () => {
  const { hall, discord, server, manager, sell } = await open();
  const faultsOf = async (more) =>
    (await checkDiscord(hall.engine, { token: TOKEN, api: discord.api, ...more }))
      .filter(({ status }) => status !== "ok")
      .map(({ status, detail, fix }) => `${status}: ${detail} ${fix}`);
  const role = server.addRole("Regular");
  await sell(role);
  await manager.slash("server announce");
  await manager.slash("server trust", { managers: "on" });
  discord.isPublic = false;
  const unchecked = expect.stringMatching(/^warning: Channels that are hidden/);
  expect(await faultsOf()).toEqual([unchecked]);

  role.position = 20;
  discord.isPublic = true;
  discord.messageContentAllowed = false;
  server.channels[0].permission_overwrites = [
    { id: SERVER, type: 0, allow: "0", deny: String(2048 + 16384) },
    { id: BOT.id, type: 1, allow: "2048", deny: "0" },
  ];
  expect(await faultsOf({ dotCommands: true })).toEqual([
    expect.stringMatching(/^problem: .*Message Content is off/),
    expect.stringMatching(/^warning: Anyone can add the bot/),
    expect.stringMatching(/^problem: The bot lacks Embed Links in the announcement channel/),
    expect.stringMatching(/^problem: .*"Regular".*drag the bot’s role above/),
    unchecked,
  ]);
  server.channels = [];
  expect((await faultsOf())[1]).toContain(`${channelOf(SERVER)} is gone`);
  for (const token of ["a.wrong.token", "توکن"]) {
    expect(await faultsOf({ token })).toEqual([expect.stringMatching(/^problem: .*Reset Token/)]);
  }
});

test("a timed role that was bought while the clock ran a year ahead lasts only its own time", async () => {
  const { hall, server, manager, bob, settled } = await open();
  const pass = (time) => (hall.clock.advance(time), hall.engine.fireTimers());
  const role = server.addRole("VIP");
  const terms = { role, name: "VIP", price: "9", currency: "coins", lasts: "1h" };
  await manager.slash("shop-admin sell-role", terms);
  await pass(365 * DAY);
  await hall.as(bob.id).call("POST /v1/players/{id}/offers/{offer}", { offer: "vip" });
  await settled(role);
  await pass(-365 * DAY);
  const { roles } = await hall.as(bob.id).call("GET /v1/players/{id}/perks");
  expect(Date.parse(roles[0].until) - hall.clock.now()).toBe(HOUR - MINUTE);
  await pass(HOUR);
  await until(() => bob.roles().length === 0);
});
