// A stranger adds the bot to a server of their own, and so owns a realm beside somebody else's.
import { expect, test } from "vitest";
import { z } from "zod";
import { MINUTE, SYSTEM } from "../../../engine/index.ts";
import { partsOf } from "../../http/routes.ts";
import { rawSql } from "../../../../test/support/databases.ts";
import { BOB, memberOf, openBot, shown, until } from "../../../../test/support/discord-bot.ts";
import { OTHER_SERVER, SERVER } from "../../../../test/support/discord.ts";
import { buyerOf } from "../../../../test/support/payments.ts";
import { openZarinpal } from "../../../../test/support/zarinpal.ts";
import { nextLookup } from "../lookups.ts";

const EVE = { id: "900000000000000066", username: "eve" };
/** It is in every name and reason of the other realm, and in nothing that the stranger sends. */
const SECRET = "Hush";
const TABLES = ["documents", "entries", "events", "lists", "notices", "replies"];
const reason = "Prying";

/** Fills the realm `default`, and returns the ids that a stranger would need. */
async function fillRealm({ hall, discord, manager }) {
  const server = discord.servers.get(SERVER);
  const { call } = hall.client();
  const noted = { reason: SECRET };
  const role = server.addRole(SECRET);
  server.name = server.channels[0].name = SECRET;
  await hall.join(`discord:${BOB.id}`, SECRET);
  const own = await hall.join("only-here", `${SECRET} Too`);
  await own.grant(60_000);
  const terms = { kind: "sale", currency: "coins", amount: 5 };
  await call("PUT /v1/staff/discord/rewards/{role}", { server: SERVER, role: role.id, terms });
  await manager.slash("server announce");
  await call("PUT /v1/badges/{badge}", { badge: "theirs", name: SECRET, ...noted });
  const file = Buffer.from(`id,name,balance\n900000000000000077,${SECRET},5\n`);
  await call("POST /v1/staff/imports", { file, ...noted });
  const bulk = { mode: "give", currency: "coins", amount: 1, players: [{ id: own.id }], ...noted };
  const ids = {
    adjustment: (await call("POST /v1/staff/adjustments", bulk)).result.id,
    guild: (await own.call("POST /v1/players/{id}/guild", { name: SECRET })).result.id,
    order: (await buyerOf(own).order("zarinpal")).id,
    key: (await call("POST /v1/staff/keys", { name: SECRET })).id,
    entry: (await call("GET /v1/staff/entries", {})).data[0].id,
    import: (await call("GET /v1/staff/imports", {})).data[0].id,
  };
  hall.clock.advance(MINUTE);
  await hall.engine.fireTimers();
  const { id: channel } = server.channels[0];
  return {
    ...ids,
    server: SERVER,
    role: role.id,
    target: role.id,
    channel,
    channels: [channel],
    badge: "theirs",
    lasts: "1h",
    every: "1d",
    terms,
  };
}

async function dumpOf({ database }, realm = "default") {
  const rows = await Promise.all(
    TABLES.map((table) => rawSql(database, `select * from ${table} where realm = '${realm}'`)),
  );
  const install = await rawSql(database, "select * from install order by key");
  const theirs = install.filter(({ value }) => value.includes(`"realm":"${realm}"`));
  // The bot moves its place in the announcements by itself.
  return [...rows, theirs.map(({ key, value }) => key + value.replace(/"after".*/, ""))];
}

/** The least value that a JSON Schema allows. */
function sampleOf(schema) {
  const { type, anyOf = schema.oneOf, minimum = 1, items, properties, required = [] } = schema;
  if (anyOf) return sampleOf(anyOf[0]);
  if (schema.enum || "const" in schema) return schema.enum?.[0] ?? schema.const;
  if (type === "integer" || type === "number") return Math.max(minimum, 1);
  if (type === "array") return (schema.prefixItems ?? [items]).map(sampleOf);
  if (type === "object")
    return Object.fromEntries(required.map((f) => [f, sampleOf(properties[f])]));
  return type === "boolean" ? true : "sample";
}

function inputOf({ input, route }, known) {
  const schema = z.toJSONSchema(input, { io: "input", unrepresentable: "any" });
  const setting = route.includes("/settings/") ? { key: "realm.name", value: "Mine" } : {};
  const fitting = Object.entries({ ...known, ...setting }).filter(
    ([field, value]) => input.shape[field]?.safeParse(value).success,
  );
  return { ...sampleOf(schema), ...Object.fromEntries(fitting) };
}

function request(hall, operation, input, { token, player }) {
  const { method, path, inPath, inQuery, upload } = partsOf(operation, operation.route);
  const values = { ...input, id: player };
  const address = path.replace(/\{(\w+)\}/g, (_all, name) => encodeURIComponent(values[name]));
  const entries = Object.entries(input);
  const query = new URLSearchParams(entries.filter(([field]) => inQuery.includes(field)));
  const body = Object.fromEntries(entries.filter(([field]) => !inPath.includes(field)));
  const payload = upload
    ? { raw: "id,balance\n900000000000000077,9\n", headers: { "content-type": "text/csv" } }
    : { body: method === "GET" ? undefined : body };
  return hall.send(`${method} ${address}?realm=default&${query}`, { token, ...payload });
}

test("the staff of one server can't read or change another realm, by any command or route", async () => {
  const payments = { zarinpal: (await openZarinpal()).options };
  const opened = await openBot({ servers: [SERVER, OTHER_SERVER], payments });
  const { hall, discord } = opened;
  const ids = await fillRealm(opened);
  // The import has set the bot to look its members up, which writes too.
  const asServer = { realm: "default", caller: SYSTEM };
  await until(async () => !(await hall.engine.call(nextLookup, { server: SERVER }, asServer)));
  const before = await dumpOf(hall);
  expect(JSON.stringify(before.at(-1))).toContain(SECRET);

  const home = discord.servers.get(OTHER_SERVER);
  home.owner = EVE.id;
  discord.membersAllowed = true;
  discord.dispatch("GUILD_UPDATE", { id: OTHER_SERVER, owner_id: EVE.id });
  const eve = memberOf(discord, EVE, { server: OTHER_SERVER });
  const heard = [];

  const [role, channel] = [
    { id: ids.role, permissions: "0" },
    { id: ids.channel, type: 0 },
  ];
  const words = { reason, key: "realm.name", value: "Mine", badge: ids.badge, role: ids.role };
  async function valuesFor(path, { name, type, autocomplete }) {
    const picked = {
      4: [name === "entry" ? ids.entry : 2],
      6: [BOB],
      7: [channel],
      8: [role],
      9: [BOB, role],
      11: [discord.activity.attach("bank.csv", `id,balance\n${BOB.id},5\n`)],
    }[type];
    const offered = autocomplete ? await eve.complete(path, name, "") : [];
    heard.push(offered);
    if (picked ?? words[name]) return picked ?? [words[name]];
    if (/^(from|until)$/.test(name)) return ["2030-03-01"];
    return offered.length > 0
      ? offered.slice(0, name === "change" ? 5 : 1).map((c) => c.value)
      : ["7"];
  }
  const roots = discord.commands.get(OTHER_SERVER).filter(({ name }) => /admin|server/.test(name));
  const tried = [];
  for (const root of roots) {
    for (const { name, options } of root.options) {
      const path = `${root.name} ${name}`;
      let variants = [{}];
      for (const option of options) {
        const values = await valuesFor(path, option);
        variants = variants.flatMap((each) =>
          values.map((value) => ({ ...each, [option.name]: value })),
        );
      }
      if (!options.some(({ required }) => required)) variants.push({});
      for (const values of variants) heard.push(shown((await eve.slash(path, values)).message));
      tried.push(path);
    }
  }
  expect(tried.length).toBeGreaterThan(24);

  const link = new URL(/<(http.+)>/.exec(shown((await eve.slash("admin console")).message))[1]);
  const signIn = (search) =>
    hall.send(`POST /v1/auth/link${search}`, { body: { code: link.hash.slice(1) }, token: null });
  expect((await signIn("?realm=default")).status).toBe(401);
  const { token } = (await signIn(link.search)).body;
  const made = await hall.send("POST /v1/staff/keys", { token, body: { name: "Mine", reason } });
  const key = made.body.secret;

  const known = {
    ...ids,
    reason,
    currency: "coins",
    gives: { coins: 1 },
    item: "picture7",
    player: "only-here",
    board: "coins",
  };
  const malformed = [];
  for (const operation of hall.engine.operations.values()) {
    // What is public is shown to anyone who names its realm.
    if (!operation.route || operation.access === "public") continue;
    const input = inputOf(operation, known);
    // A key gets furthest, since it acts for any player of its realm.
    const tries = [{ token: key, player: `discord:${BOB.id}` }];
    if (operation.access === "staff") tries.unshift({ token, player: "only-here" });
    for (const how of tries) {
      const { status, body } = await request(hall, operation, input, how);
      heard.push(body);
      expect([operation.route, status < 500 && status !== 401]).toEqual([operation.route, true]);
      if (operation.access === "staff" && body.code === "invalid_input")
        malformed.push([operation.route, body.detail]);
      // The address of an export, with the other realm's name put on it.
      const download = body.path?.split("?")[0];
      if (download) heard.push((await hall.send(`GET ${download}?realm=default`, how)).body);
    }
  }
  expect(malformed, "a request must get past the schema to prove anything").toEqual([]);
  const metrics = await hall.send("GET /metrics?realm=default", { token: key });
  expect([metrics.status, metrics.body.includes('"default"')]).toEqual([200, false]);

  // What was copied into the stranger's own realm could be read there later.
  heard.push(...(await dumpOf(hall, `discord-${OTHER_SERVER}`)).flat());
  expect(heard.filter((each) => JSON.stringify(each).includes(SECRET))).toEqual([]);
  expect(await dumpOf(hall)).toEqual(before);
  expect(hall.errors).toEqual([]);
});
