import { expect, test } from "vitest";
import { command, MINUTE, playerKey } from "../../../engine/index.ts";
import { bindingsOf } from "../index.ts";
import { setSignUp } from "../../http/index.ts";
import {
  ANN,
  BOB,
  isPrivate,
  openBot,
  shown,
  until,
} from "../../../../test/support/discord-bot.ts";
import { SERVER } from "../../../../test/support/discord.ts";
import { openDiscordOAuth, visit } from "../../../../test/support/sign-in-providers.ts";
import { codeOf } from "../../../../test/support/workshop.ts";

const LINK = "POST /v1/players/{id}/identities";
const reason = "For the regulars";

const activity = { chat: { on: true, minXp: 20, maxXp: 20 }, voice: { on: true } };
const content = { settings: { activity } };

const learn = command({
  name: "learn",
  summary: "Gives XP.",
  access: "self",
  run: (ctx) => (ctx.addXp(100_000), {}),
});

async function open() {
  const oauth = await openDiscordOAuth();
  const discordServers = () => bindingsOf(opened.hall.engine);
  const opened = await openBot({ content, server: { ...oauth.options, discordServers } });
  const { hall } = opened;
  const anyone = hall.client(null);
  async function proofOf(user, servers = [{ id: SERVER, name: "Owls" }]) {
    Object.assign(oauth, { user, servers });
    const { proof } = await anyone.call("POST /v1/auth/callbacks", await visit(hall, "discord"));
    return { proof };
  }
  return {
    ...opened,
    proofOf,
    signIn: async (...who) => anyone.call("POST /v1/auth/proof", await proofOf(...who)),
    exists: async (id) => (await hall.engine.peek("default")).exists(playerKey(id)),
    async guest() {
      await hall.call(setSignUp, { open: true });
      const { token, player } = await hall.guest();
      return { ...hall.as(player.id), call: hall.client(token).call };
    },
  };
}

test("only a member signs in with Discord, as the player whom the bot knows", async () => {
  const { hall, ann, signIn, proofOf, guest, exists } = await open();
  expect(await codeOf(signIn(BOB, []))).toBe("not_in_discord_server");
  expect((await signIn(ANN)).player).toMatchObject({ id: ann.id, name: "Ann" });
  await ann.slash("daily");
  expect((await signIn(ANN)).player.balances.coins).toBeGreaterThan(1000);

  const { call } = await guest();
  expect(await codeOf(signIn(BOB, []))).toBe("not_in_discord_server");
  expect(await codeOf(call(LINK, await proofOf(BOB, [])))).toBe("not_in_discord_server");
  expect(await codeOf(call(LINK, await proofOf(ANN)))).toBe("identity_taken");
  await hall.as(ann.id).call("DELETE /v1/players/{id}");
  expect(await codeOf(call(LINK, await proofOf(ANN)))).toBe("identity_taken");
  expect(await exists(`discord:${BOB.id}`)).toBe(false);
});

test("a guest who links Discord is the bot's player, in every way that it names one", async () => {
  const { hall, discord, ann, bob, manager, guest, proofOf, signIn, exists, expectNoTrouble } =
    await open();
  const web = await guest();
  await web.call(LINK, await proofOf(BOB));
  const coins = async () => (await web.read()).balances.coins;
  expect([(await web.read()).name, (await signIn(BOB)).player.id]).toEqual(["Bob", web.id]);

  await bob.slash("daily");
  const afterDaily = await coins();
  expect(afterDaily).toBeGreaterThan(1000);
  const { message } = await bob.slash("shop");
  expect(isPrivate((await ann.press(message, /./)).message)).toBe(true);
  expect(isPrivate((await bob.press(message, /./)).message)).toBe(false);

  discord.activity.write(SERVER, BOB);
  await expect.poll(() => web.call("GET /v1/players/{id}/activity", {})).toMatchObject({ xp: 20 });

  const server = discord.servers.get(SERVER);
  const lounge = server.addChannel("lounge", { type: 2 }).id;
  for (const user of [ANN, BOB]) discord.activity.setVoice(SERVER, user, lounge);
  // The gateway keeps its order, so once this is answered, both voice states have been heard.
  await ann.slash("friends add", { player: BOB });
  hall.clock.advance(MINUTE);
  await expect.poll(() => web.call("GET /v1/players/{id}/activity", {})).toMatchObject({ xp: 30 });
  expect(shown(await until(() => bob.directMessages()[0]))).toContain("Ann");

  const regulars = server.addRole("Regulars");
  server.admit(BOB, [regulars.id]);
  discord.membersAllowed = true;
  for (const who of [BOB, regulars]) {
    await manager.slash("admin give", { who, amount: "5", currency: "coins", reason });
  }
  await hall.engine.jobs.finishAll("default");
  expect(await coins()).toBe(afterDaily + 10);

  const file = Buffer.from(`id,balance\n${BOB.id},100\n`);
  await hall.call("POST /v1/staff/imports", { file, currency: "coins", reason });
  await hall.engine.jobs.finishAll("default");
  expect(await coins()).toBe(afterDaily + 110);

  const players = [{ id: bob.id, name: "Bob" }, { id: web.id }];
  const gift = { currency: "coins", amount: 1000 };
  await hall.call("POST /v1/staff/adjustments", { ...gift, mode: "give", players, reason });
  await hall.engine.jobs.finishAll("default");
  const named = await hall.send(`PUT /v1/players/${bob.id}`, { body: { name: "Bob" } });
  expect(named.body.id).toBe(web.id);
  await hall.send(`POST /v1/players/${bob.id}/grants`, { body: gift });
  expect(await coins()).toBe(afterDaily + 2110);

  expect((await hall.as(bob.id).grant(1)).balances.coins).toBe(afterDaily + 2111);
  const mail = { text: "Hello", to: [bob.id], reason };
  await hall.call("POST /v1/staff/mail", mail);
  expect((await hall.send("POST /v1/staff/mail", { body: mail })).status).toBe(200);
  expect((await web.call("GET /v1/players/{id}/inbox", {})).data).toHaveLength(2);

  const veteran = server.addRole("Veteran");
  await hall.call(learn, {}, { player: web.id });
  const reward = { role: veteran.id, server: SERVER, terms: { kind: "level", level: 2 } };
  await hall.call("PUT /v1/staff/discord/rewards/{role}", reward);
  await hall.engine.jobs.finishAll("default");
  await until(() => bob.roles().includes(veteran.id));

  await web.call(LINK, { device: "the secret of a phone" });
  const unlink = web.call("DELETE /v1/players/{id}/identities", { provider: "discord" });
  expect(await codeOf(unlink)).toBe("identity_permanent");
  expect(await exists(bob.id)).toBe(false);
  expectNoTrouble();
});

test("linking takes the password, and a deleted player comes back with nothing renewed", async () => {
  const { hall, bob, guest, proofOf, exists } = await open();
  const web = await guest();
  const password = "correct horse";
  await web.call("PUT /v1/players/{id}/account", { username: "bob", password });
  const proof = await proofOf(BOB);
  expect(await codeOf(web.call(LINK, proof))).toBe("wrong_password");
  await web.call(LINK, { ...proof, currentPassword: password });
  await bob.slash("daily");
  await web.call("DELETE /v1/players/{id}", {});
  await bob.slash("daily");
  expect([(await web.read()).balances.coins, await exists(bob.id)]).toEqual([0, false]);
  const { data } = await hall.as(web.id).call("GET /v1/players/{id}/identities");
  expect(data).toMatchObject([{ provider: "discord", subject: BOB.id }]);
  await hall.expectCleanAudit();
});
