import { describe, expect, test } from "vitest";
import { bind, listRealms } from "../../cli/realms.ts";
import { MINUTE } from "../../../engine/index.ts";
import { rawSql } from "../../../../test/support/databases.ts";
import { ANN, isPrivate, memberOf, openBot, shown } from "../../../../test/support/discord-bot.ts";
import { OTHER_SERVER, SERVER } from "../../../../test/support/discord.ts";
import { openHall } from "../../../../test/support/hall.ts";

const OWN_REALM = `discord-${OTHER_SERVER}`;

async function linkOf(member) {
  const { message } = await member.slash("link");
  return { message, url: new URL(/<(http.+)>/.exec(message.embeds[0].description)[1]) };
}

const redeem = (hall, { search, hash }) =>
  hall.send(`POST /v1/auth/link${search}`, { body: { code: hash.slice(1) }, token: null });

const tokenOf = async (hall, member) => (await redeem(hall, (await linkOf(member)).url)).body.token;

const joinAsGuest = (hall) => hall.send("POST /v1/auth/guest", { body: {}, token: null });

describe("servers", () => {
  test("the first plays in default, the next in its own realm, and they keep apart", async () => {
    const { hall, discord, bot, ann } = await openBot({ servers: [SERVER, OTHER_SERVER] });
    expect(await bot.logged(new RegExp(SERVER))).toContain("realm default,");
    const elsewhere = memberOf(discord, ANN, { server: OTHER_SERVER });
    await ann.slash("cookies collect");
    await elsewhere.slash("balance");
    expect((await hall.as(ann.id).read()).balances.cookies).toBeGreaterThan(0);
    expect((await hall.as(ann.id, OWN_REALM).read()).balances.cookies).toBe(0);
    expect(isPrivate((await elsewhere.slash("cookies collect")).message)).toBe(false);

    const { url } = await linkOf(elsewhere);
    expect(url.search).toBe(`?realm=${OWN_REALM}`);
    expect((await redeem(hall, { search: "", hash: url.hash })).status).toBe(401);
    expect((await redeem(hall, url)).status).toBe(200);
  });

  test("one that joins later gets commands, and the operator can bind it while it runs", async () => {
    const { hall, discord, bot, ann } = await openBot();
    discord.join(OTHER_SERVER);
    expect(await bot.logged(new RegExp(OTHER_SERVER))).toContain(OWN_REALM);
    await ann.slash("cookies collect");
    await bind(hall.engine, OTHER_SERVER, "default");
    const elsewhere = memberOf(discord, ANN, { server: OTHER_SERVER });
    expect(shown((await elsewhere.slash("cookies collect")).message)).toContain("Not yet");
  });

  test("default is not given away once the operator has bound a server to it", async () => {
    const { engine, database, close } = await openHall();
    await bind(engine, OTHER_SERVER, "default");
    await close();
    const { bot } = await openBot({ database });
    expect(await bot.logged(/plays in/)).toContain(`realm discord-${SERVER}`);
  });

  test.each([
    ["my server", "default", /17 to 20 digits/],
    [SERVER, undefined, /Name the realm/],
    [SERVER, "two words", /realm's id is 1 to 64/],
  ])("binding %s to %s is refused, and changes nothing", async (server, realm, message) => {
    const { engine } = await openHall();
    await expect(bind(engine, server, realm)).rejects.toThrow(message);
    expect((await listRealms(engine)).json).toEqual({ data: [{ id: "default", servers: [] }] });
  });
});

describe("guest sign-up", () => {
  test("is off in a bound realm until a manager or a key turns it on", async () => {
    const first = await openBot();
    const { status, body } = await joinAsGuest(first.hall);
    expect([status, body.code]).toEqual([403, "sign_up_closed"]);
    expect(body.detail).toContain("/link");

    const { message } = await first.bob.slash("server signup", { guests: "on" });
    expect(shown(message)).toContain("Manage Server");
    expect((await joinAsGuest(first.hall)).status).toBe(403);
    await first.manager.slash("server signup", { guests: "on" });

    const { hall } = await first.restart();
    const { token } = (await joinAsGuest(hall)).body;
    const close = (more) =>
      hall.send("PUT /v1/staff/settings/sign_up.guests", { body: { value: false }, ...more });
    expect((await close({ token })).status).toBe(403);
    expect((await close()).status).toBe(200);
    expect((await hall.send("GET /v1/auth/sign-up")).body).toEqual({ open: false });
    expect((await hall.send("GET /v1/players/me", { token })).status).toBe(200);
  });
});

describe("/link", () => {
  test("is private, works once even in a race, and is stored only as a hash", async () => {
    const { hall, ann } = await openBot();
    const { message, url } = await linkOf(ann);
    expect(isPrivate(message)).toBe(true);
    for (const table of ["documents", "replies", "install"]) {
      const rows = await rawSql(hall.database, `select * from ${table}`);
      expect(JSON.stringify(rows)).not.toContain(url.hash.slice(1));
    }
    const tries = await Promise.all([1, 2, 3].map(() => redeem(hall, url)));
    const outcomes = tries.map(({ body }) => body.player?.id ?? body.code).sort();
    expect(outcomes).toEqual([ann.id, "link_expired", "link_expired"]);
  });

  test("lasts ten minutes, or until the next one", async () => {
    const { hall, ann, bob } = await openBot();
    const [replaced, fresh, slow] = [await linkOf(ann), await linkOf(ann), await linkOf(bob)];
    expect((await redeem(hall, replaced.url)).status).toBe(401);
    hall.clock.advance(10 * MINUTE - 1);
    expect((await redeem(hall, fresh.url)).status).toBe(200);
    hall.clock.advance(1);
    expect((await redeem(hall, slow.url)).status).toBe(401);
  });

  test.each([
    ["http://127.0.0.1:4400", true],
    ["http://localhost:4400", true],
    ["http://[::1]:4400", true],
    ["https://hall.example", false],
  ])("at %s, explains the public address: %s", async (publicUrl, explains) => {
    const { message, url } = await linkOf((await openBot({ bot: { publicUrl } })).ann);
    expect(url.origin + url.pathname).toBe(`${publicUrl}/link`);
    expect(shown(message).includes("GUILDHALL_PUBLIC_URL")).toBe(explains);
  });
});

describe("one player on two surfaces", () => {
  test("collects in Discord, and is on cooldown in the web Bakery", async () => {
    const { hall, ann } = await openBot();
    await ann.slash("cookies collect");
    const token = await tokenOf(hall, ann);
    const { status, body } = await hall.send("POST /v1/players/me/bakery", { body: {}, token });
    expect([status, body.code]).toEqual([409, "cooldown"]);
  });

  test("opens a hand in Discord, and finishes it on the web after a restart", async () => {
    const first = await openBot();
    const token = await tokenOf(first.hall, first.ann);
    await first.hall.as(first.ann.id).grant(1000, "cookies");
    const { message } = await first.ann.slash("blackjack", { wager: "100" });

    const { hall, ann } = await first.restart();
    const { hand } = (await hall.send("GET /v1/players/me/blackjack", { token })).body;
    expect(hand.status).toBe("open");
    const { body } = await hall.send(`POST /v1/players/me/blackjack/${hand.id}`, {
      body: { action: "stand", turn: hand.turn },
      token,
    });
    expect(body.result.status).toBe("settled");

    expect(isPrivate((await ann.press(message, /Stand/)).message)).toBe(true);
    expect((await hall.as(ann.id).read()).balances.cookies).toBe(900 + body.result.payout);
    await hall.expectCleanAudit();
  });

  test("a menu's buttons and modal outlive a restart", async () => {
    const first = await openBot();
    const { message } = await first.ann.slash("slots");
    const { hall, ann, expectNoTrouble } = await first.restart();
    await hall.as(ann.id).grant(1000, "cookies");
    expect((await ann.submit(await ann.press(message, /Other wager/), "half")).ack.type).toBe(7);
    expect(shown(message)).toContain("500");
    expectNoTrouble();
  });
});
