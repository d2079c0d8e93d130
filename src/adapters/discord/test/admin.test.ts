import { expect, test } from "vitest";
import { HOUR, MINUTE, SECOND } from "../../../engine/index.ts";
import { ANN, BOB, isPrivate, memberOf, openBot } from "../../../../test/support/discord-bot.ts";
import { shown, until } from "../../../../test/support/discord-bot.ts";
import { textsOf } from "../../../../test/support/discord-limits.ts";
import { MANAGE_SERVER } from "../../../../test/support/discord-servers.ts";
import { SERVER } from "../../../../test/support/discord.ts";

const CAT = { id: "900000000000000003", username: "cat" };
const reason = "A test";
const pay = (who, amount = "50", currency = "coins") => ({ who, amount, currency, reason });

async function open() {
  const opened = await openBot();
  const { hall, discord, manager } = opened;
  return {
    ...opened,
    server: discord.servers.get(SERVER),
    async admin(name, values, who = manager) {
      const { message } = await who.slash(`admin ${name}`, values);
      expect(isPrivate(message)).toBe(true);
      return Object.assign(shown(message), { message });
    },
    read: ({ id }) => hall.as(`discord:${id}`).read(),
    async pass(milliseconds) {
      hall.clock.advance(milliseconds);
      await hall.engine.fireTimers();
    },
  };
}

test("a manager runs the realm, and each deed is logged with its reason", async () => {
  const { hall, manager, bob, admin, read, expectNoTrouble } = await open();
  const said = async (...args) => String(await admin(...args));
  expect(await said("give", pay(BOB, "2.5k"))).toBe("Bob had 1,000 Coins, and now has 3,500.");
  expect(await said("take", pay(BOB, "9000"))).toMatch(/3,500|5,500/);
  expect(await said("set", pay(BOB, "0"))).toContain("now has 0.");

  const { message: ledger } = await admin("ledger", { player: BOB, kind: "adjustment" });
  expect(ledger.embeds[0].fields).toHaveLength(2);
  await manager.submit(await manager.press(ledger, /^Reverse/), "My mistake");
  expect((await read(BOB)).balances.coins).toBe(3500);
  expect(await said("ledger", { from: "2030-03-02" })).toContain("No entry");
  expect(await said("ledger", { until: "March" })).toContain("not a day");
  const { message: newest } = await admin("ledger", { until: "2030-03-01" });
  const firstPage = shown(newest);
  await manager.press(newest, /Older/);
  expect(firstPage).not.toContain(newest.embeds[0].fields[0].name.replaceAll("\\", ""));

  await admin("grant", { player: BOB, item: "picture7", reason });
  expect((await read(BOB)).items).toContain("picture7");
  await admin("revoke", { player: BOB, item: "picture7", reason });
  expect((await read(BOB)).items).not.toContain("picture7");
  await hall.call("PUT /v1/badges/{badge}", { badge: "host", name: "Host", hidden: true });
  expect(await manager.complete("admin award", "badge", "")).toEqual([
    { name: "Host", value: "host" },
  ]);
  expect(await said("award", { player: BOB, badge: "host", reason })).toContain("owns the badge");

  const vault = async () => (await hall.call("GET /v1/vault", {})).balance;
  const before = await vault();
  expect(await said("vault", { change: "drain", amount: "70" })).toContain("Give a reason");
  await admin("vault", { change: "drain", amount: "70", reason });
  expect(await vault()).toBe(before - 70);
  expect(await said("economy", { currency: "coins" })).toMatch(/Came in: [\d,]+\n/);
  await admin("sale", { change: "start", reason });
  expect((await hall.call("GET /v1/sales", {})).sale).not.toBeNull();

  const [{ value: key }] = await manager.complete("admin setting", "key", "bakery cooldown");
  const { message: saved } = await admin("setting", { key, value: "90m", reason });
  expect(shown(saved)).toMatch(/Saved[^]*\(was /);
  await manager.submit(await manager.press(saved, /Back to/), "Too short");
  expect(await said("setting")).not.toContain(key);

  await admin("freeze", { player: BOB, reason });
  expect(shown((await bob.slash("cookies collect")).message)).toMatch(/frozen/i);
  await admin("unfreeze", { player: BOB, reason });
  expect(await said("log", { player: BOB })).toMatch(/Ann[^]*Reason: My mistake/);
  const { data: log } = await hall.call("GET /v1/staff/log", {});
  const deeds = log.filter(({ actor }) => actor.kind === "player");
  expect(deeds.map(({ actor, reason }) => actor.name === "Ann" && reason !== null)).toEqual(
    Array(12).fill(true),
  );
  expectNoTrouble();
  await hall.expectCleanAudit();
});

test("everyone in a role is paid, across Discord's pages, once the intent is on", async () => {
  const { discord, server, admin, read, pass } = await open();
  const role = server.addRole("Winners");
  const users = Array.from({ length: 1001 }, (_, n) => ({
    id: `91000000000000${1000 + n}`,
    username: "u",
  }));
  for (const user of users) server.admit(user);
  const winners = [users[0], users.at(-1)];
  for (const user of [...winners, { ...CAT, bot: true }]) server.admit(user, [role.id]);

  expect(String(await admin("give", pay(role)))).toContain("Server Members intent");
  discord.membersAllowed = true;
  expect(String(await admin("give", pay(role)))).toContain("each of the 2 members in Winners");
  await pass(SECOND);
  for (const user of winners) expect((await read(user)).balances.coins).toBe(1050);
  await expect(read(users[1])).rejects.toThrow("unknown_player");
});

test("rights come from Discord, at every command, button and keystroke", async () => {
  const { hall, discord, server, manager, bob, admin, read, pass } = await open();
  const keepers = server.addRole("Keepers");
  const said = async (...args) => String(await admin(...args));
  const cat = memberOf(discord, CAT, { manager: true });
  expect(await said("give", pay(CAT), cat)).toContain("/server trust");
  expect(shown((await cat.slash("server trust", { managers: "on" })).message)).toContain("owner");
  expect(shown((await cat.slash("server signup", { guests: "on" })).message)).toContain("trust");
  await manager.slash("server trust", { managers: "on" });
  expect(await said("give", pay(CAT), cat)).toContain("1,050");

  expect(await said("give", pay(BOB), bob)).toContain("Manage Server");
  expect(await bob.complete("admin setting", "key", "")).toEqual([]);
  expect(shown((await bob.slash("help")).message)).not.toContain("admin");
  server.admit(ANN, [server.addRole("Managers", { rights: MANAGE_SERVER }).id]);
  expect(await said("staff-role", { role: server.roles[0], reason })).toContain("every member");
  await admin("staff-role", { role: keepers, reason });
  server.admit(BOB, [keepers.id]);
  expect(await said("staff-role", { reason }, bob)).toContain("Manage Server");
  const { message: ledger } = await admin("ledger", { player: CAT }, bob);
  const asked = await bob.press(ledger, /^Reverse/);

  const url = new URL(/<(http.+)>/.exec(await admin("console", {}, bob))[1]);
  const body = { code: url.hash.slice(1) };
  const { token } = (await hall.send("POST /v1/auth/link", { body, token: null })).body;
  const statusOf = async (path) => (await hall.send(`GET /v1/staff/${path}`, { token })).status;
  await pass(5 * MINUTE);
  expect([await statusOf("settings"), await statusOf("keys")]).toEqual([200, 403]);

  server.admit(BOB, []);
  expect(shown((await bob.submit(asked, "Spite")).message)).toContain("Manage Server");
  expect((await read(CAT)).balances.coins).toBe(1050);
  await pass(5 * MINUTE);
  expect(await statusOf("settings")).toBe(403);

  server.admit(BOB, [keepers.id]);
  await admin("console", {}, bob);
  expect(await statusOf("settings")).toBe(200);
  await pass(12 * HOUR);
  expect(await statusOf("settings")).toBe(403);
});

test("games keep to their channels, news goes where it is sent, and commands follow the language", async () => {
  const { discord, server, bob, admin } = await open();
  const casino = server.addChannel("casino");
  const thread = server.addChannel("table", { type: 11, parent_id: casino.id });

  expect(String(await admin("channels", { change: "allow", channel: casino, reason }))).toContain(
    "#casino",
  );
  await admin("channels", { change: "announce", channel: casino, reason });

  const { message } = await bob.slash("cookies collect");
  expect([isPrivate(message), message.embeds[0].description]).toEqual([
    true,
    expect.stringContaining(`<#${casino.id}>`),
  ]);
  expect(isPrivate((await bob.slash("balance")).message)).toBe(false);
  const seated = memberOf(discord, BOB, { channel: thread });
  expect(isPrivate((await seated.slash("cookies collect")).message)).toBe(false);
  await until(() => discord.posted(casino.id).length > 0);
  await admin("channels", { change: "anywhere", reason });
  expect(isPrivate((await bob.slash("hunt")).message)).toBe(false);

  await admin("setting", { key: "realm.locale", value: "fa", reason });
  await until(() => /\p{sc=Arabic}/u.test(JSON.stringify(discord.commands.get(SERVER))));
});

test("names and reasons stay text in every reply", async () => {
  const { hall, admin, expectNoTrouble } = await open();
  const [sum, bold] = ["=1+1", "<b>@everyone"].map((username, n) => ({
    id: `92000000000000000${n}`,
    username,
  }));
  const reason = "<@&1> [a](https://b.example) @here";
  for (const who of [sum, bold]) {
    const replies = [
      await admin("give", { ...pay(who), reason }),
      await admin("freeze", { player: who, reason }),
      await admin("ledger", { player: who }),
      await admin("log", { player: who }),
    ];
    for (const reply of replies) {
      expect(reply.replaceAll("\u200b", "")).toContain(who.username);
      expect(textsOf(reply.message).join()).not.toMatch(/(?<!\\)[<[]|@(everyone|here)/);
    }
  }
  expect((await hall.as(`discord:${bold.id}`).read()).name).toBe(bold.username);
  expectNoTrouble();
});

test("the web's chat has the same commands, for stored staff alone", async () => {
  const { hall } = await open();
  const [ann, bob] = [await hall.join("ann"), await hall.join("bob", "Bob Brown")];
  const give = "admin give Bob Brown 40 cookies | won the quiz";
  expect((await bob.chat(give)).refusal.code).toBe("forbidden");
  const offered = await bob.call("GET /v1/players/{id}/chat/completions", { text: ".adm" });
  expect(offered.data).toEqual([]);
  await hall.call("PUT /v1/staff/members/{id}", { role: "moderator" }, { player: "ann" });
  expect((await ann.chat(give)).refusal.code).toBe("forbidden");
  expect((await ann.chat("admin funnels")).title).toBe("Funnels");
  await hall.call("PUT /v1/staff/members/{id}", { role: "admin" }, { player: "ann" });
  expect(await ann.chat(give)).toMatchObject({
    private: true,
    text: expect.stringContaining("now has"),
  });
  const toRole = await ann.chat("admin give <@&500000000000000001> 1 coins | no");
  expect(toRole.refusal.code).toBe("roles_only_in_discord");
});
