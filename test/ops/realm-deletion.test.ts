import { expect, test } from "vitest";
import { bind, createRealm, removeRealm } from "../../src/adapters/cli/realms.ts";
import { presenceKey } from "../../src/adapters/discord/records.ts";
import { DAY, HOUR } from "../../src/engine/index.ts";
import { prune } from "../../src/engine/scheduler/pruning.ts";
import { createKey } from "../../src/adapters/http/index.ts";
import { deleteRealm } from "../../src/realm-deletion.ts";
import { addEndpoint } from "../../src/adapters/webhooks/endpoints.ts";
import { onBothDatabases, rawSql } from "../support/databases.ts";
import { BOB, memberOf, openBot, runBot, shown, until } from "../support/discord-bot.ts";
import { OTHER_SERVER, SERVER } from "../support/discord.ts";
import { openHall, openServer } from "../support/hall.ts";

/** The tables that hold one of some words, whatever tables there are. */
async function tablesWith(database, ...words) {
  const tables = await rawSql(
    database,
    database.data
      ? "select name from sqlite_schema where type = 'table'"
      : "select tablename as name from pg_tables where schemaname = current_schema()",
  );
  const found = [];
  for (const { name } of tables) {
    const text = JSON.stringify(await rawSql(database, `select * from ${name}`));
    if (words.some((word) => text.includes(word))) found.push(name);
  }
  return found;
}

const CLUB = "club-77";

/** A server with a realm that has something in every table, and a second process beside it. */
async function openClub(kind) {
  const server = await openServer({ kind });
  const { engine, database, clock } = server;
  await (await server.join("ann")).grant(5);
  await bind(engine, SERVER, CLUB);
  const bob = await server.join("bob", "Bob", CLUB);
  await bob.chat(".daily", { key: "k" });
  await bob.chat(".raid plan Maps | in 1h");
  const { secret } = await createKey(engine.store.install, {
    realm: CLUB,
    name: "k",
    createdAt: 0,
  });
  const hook = await addEndpoint(engine, { realm: CLUB, url: "http://127.0.0.1/hook" });
  const tokenOfBob = async () =>
    (await server.call("POST /v1/players/{id}/tokens", {}, { realm: CLUB, player: "bob" })).token;
  const cli = await openHall({ database, clock });
  return { server, cli, bob, secret, hook, tokenOfBob };
}

onBothDatabases("deleting a realm", (kind) => {
  test("takes its id twice, and leaves nothing of it while a server goes on writing", async () => {
    const { server, cli, bob, secret, hook } = await openClub(kind);
    for (const [realm, confirm, cause] of [
      [CLUB, undefined, "Nothing was deleted"],
      [CLUB, "default", "Nothing was deleted"],
      ["default", "default", "cannot be deleted"],
      ["clob", "clob", "no realm"],
    ]) {
      await expect(removeRealm(cli.engine, realm, confirm)).rejects.toThrow(cause);
    }
    expect(await tablesWith(server.database, CLUB)).toHaveLength(9);

    const playing = Array.from({ length: 3 }, async () => {
      for (;;) await bob.grant(1);
    });
    const ends = Promise.allSettled(playing);
    await removeRealm(cli.engine, CLUB, CLUB);
    expect((await ends).map(({ reason }) => reason.code)).toEqual(
      Array(3).fill(expect.stringMatching(/^unknown_/)),
    );
    expect(await tablesWith(server.database, CLUB, hook.id, SERVER)).toEqual([]);

    expect((await server.send("GET /v1/audit", { token: secret })).status).toBe(401);
    const catalog = () => server.call("GET /v1/catalog", {}, { realm: CLUB }).catch((e) => e.code);
    await expect.poll(catalog).toBe("unknown_realm");
    expect((await server.as("ann").grant(5)).balances.coins).toBe(1010);
    await server.expectCleanAudit();
    expect(server.errors).toEqual([]);
  });

  test("that is cut short gives a later realm of that name no rows and no tokens", async () => {
    const { server, cli, bob, tokenOfBob } = await openClub(kind);
    const old = await tokenOfBob();
    await Promise.all(Array.from({ length: 2100 }, () => bob.grant(1)));
    await cli.engine.store.deleteRealm(CLUB);
    await expect(bob.grant(1)).rejects.toMatchObject({ code: "unknown_realm" });

    await createRealm(cli.engine, CLUB);
    await server.join("bob", "Another Bob", CLUB);
    const me = (token) => server.send("GET /v1/players/me", { token });
    expect((await me(await tokenOfBob())).body.balances.coins).toBe(1000);
    expect((await me(old)).status).toBe(401);
    expect(await server.engine.audit(CLUB)).toMatchObject({ ok: true });

    await cli.engine.store.deleteRealm(CLUB);
    await prune(server.engine);
    expect(await tablesWith(server.database, "Another Bob", "deleting_realm")).toEqual([]);
  });
});

test("a server's own realm goes the stated time after it removes the bot", async () => {
  const opened = await openBot({ servers: [SERVER, OTHER_SERVER] });
  const { hall, discord } = opened;
  const { engine, clock, database } = hall;
  await opened.bot.stop();
  const retention = { days: 2, deleteRealm: (realm) => deleteRealm(engine, realm) };
  const bot = runBot(hall, discord, { retention, pace: { departures: 5 } });
  const presence = async () =>
    JSON.parse((await engine.store.install.get(presenceKey(OTHER_SERVER))) ?? "null");
  const pass = async (time) => {
    clock.advance(time);
    await until(async () => (await presence()).absence?.checkedAt === clock.now());
  };
  const own = `discord-${OTHER_SERVER}`;
  await until(presence);
  await memberOf(discord, BOB, { server: OTHER_SERVER }).slash("daily");

  discord.leave(OTHER_SERVER);
  await bot.logged(/removed the bot.*in 2 days/);
  await pass(DAY);
  discord.join(OTHER_SERVER);
  await until(async () => !(await presence()).absence);

  for (const server of [SERVER, OTHER_SERVER]) discord.leave(server);
  await pass(0);
  await pass(365 * DAY);
  await pass(23 * HOUR);
  expect(await engine.store.realms()).toEqual(["default", own]);
  clock.advance(HOUR);
  await bot.logged(/was deleted/);
  expect(await engine.store.realms()).toEqual(["default"]);
  expect(await tablesWith(database, OTHER_SERVER, BOB.id)).toEqual([]);

  discord.join(OTHER_SERVER);
  const { message } = await memberOf(discord, BOB, { server: OTHER_SERVER }).slash("balance");
  expect(shown(message)).toContain("1,000");
});
