import { once } from "node:events";
import { connect } from "node:net";
import fc from "fast-check";
import { expect, test } from "vitest";
import { tally, times } from "../../../../test/support/workshop.ts";
import { onBothDatabases, rawSql } from "../../../../test/support/databases.ts";
import { openServer } from "../../../../test/support/hall.ts";

const GRANT = "POST /v1/players/ann/grants";
const coins = (amount, more) => ({ body: { currency: "coins", amount, ...more } });
const named = (name) => ({ body: { name } });

const stateOf = async ({ database }) => [
  await rawSql(database, "select * from documents order by realm, kind, id"),
  await rawSql(database, "select id from entries order by id"),
];

async function open(options) {
  const server = await openServer(options);
  await server.join("ann");
  await server.join("bob");
  const { token } = (await server.send("POST /v1/players/bob/tokens", { body: {} })).body;
  return { ...server, token };
}

test("each bad request gets a 4xx with a code, and changes nothing", async () => {
  const server = await open();
  const { token } = server;
  const [head, claims, signature] = token.split(".");
  const encode = (json) => Buffer.from(JSON.stringify(json)).toString("base64url");
  const asAnn = encode({ ...JSON.parse(Buffer.from(claims, "base64url")), sub: "ann" });
  const before = await stateOf(server);

  const cases = [
    [GRANT, { raw: '{"currency":' }, 400, "invalid_json"],
    [
      GRANT,
      { raw: new Uint8Array([0x7b, 0x22, 0xff, 0x22, 0x3a, 0x31, 0x7d]) },
      400,
      "invalid_json",
    ],
    [GRANT, { raw: "[]" }, 400, "invalid_body"],
    [GRANT, { raw: "null" }, 400, "invalid_body"],
    [GRANT, { raw: "[".repeat(100_000) + "]".repeat(100_000) }, 400, "invalid_nesting"],
    [GRANT, { raw: '{"currency":"coins","amount":1,"__proto__":{}}' }, 400, "invalid_input"],
    [GRANT, coins(1, { reason: "x".repeat(300_000) }), 413, "body_too_large"],
    [
      GRANT,
      { raw: "amount=1", headers: { "content-type": "text/plain" } },
      415,
      "unsupported_media_type",
    ],
    [GRANT, {}, 400, "invalid_input"],
    ...[0, 1.5, "5", null, 2 ** 53, 1e308].map((amount) => [
      GRANT,
      coins(amount),
      400,
      "invalid_input",
    ]),
    [GRANT, coins(1, { bonus: true }), 400, "invalid_input"],
    [GRANT, coins(1, { reason: "a\u0000b" }), 400, "invalid_input"],
    [GRANT, coins(1, { currency: "gold" }), 404, "unknown_currency"],
    [GRANT, coins(-1001), 409, "insufficient_funds"],
    [GRANT, coins(10 ** 15), 409, "balance_limit"],
    ...["", "k".repeat(256), "é"].map((key) => [
      GRANT,
      { ...coins(1), key },
      400,
      "invalid_idempotency_key",
    ]),
    ["POST /v1/players/nobody/grants", coins(1), 404, "unknown_player"],
    ["POST /v1/players/me/grants", coins(1), 400, "invalid_me"],
    ...["a%20b", "x".repeat(65), "x".repeat(5000), "%00"].map((id) => [
      `PUT /v1/players/${id}`,
      named("A"),
      400,
      "invalid_input",
    ]),
    ["GET /v1/players/%zz", {}, 400, "invalid_request"],
    ...["", "  ", "x".repeat(33), "a\nb", "\u202egnp", "\u200b", "\ud800", 7].map((name) => [
      "PUT /v1/players/ann",
      named(name),
      400,
      "invalid_input",
    ]),
    ...["limit=0", "limit=x", "limit=1&limit=2"].map((q) => [
      `GET /v1/players/ann/ledger?${q}`,
      {},
      400,
      "invalid_input",
    ]),
    ["GET /v1/leaderboards/coins?cursor=nonsense", {}, 400, "invalid_cursor"],
    ...["leaderboards/coins", "players/ann/orders"].map((list) => {
      const cursor = Buffer.from(JSON.stringify({ sort: 0, id: "\0", rank: 1, seen: 1 }));
      return [`GET /v1/${list}?cursor=${cursor.toString("base64url")}`, {}, 400, "invalid_cursor"];
    }),
    ["GET /v1/leaderboards/constructor", {}, 404, "unknown_board"],
    ["POST /v1/players/ann/purchases", { body: { item: "picture99" } }, 404, "unknown_item"],
    ["PUT /v1/players/ann/equipped/picture", { body: { item: "picture1" } }, 409, "not_owned"],
    ["POST /v1/players/ann/transfers", coins(5, { to: "bob" }), 409, "not_transferable"],
    ["POST /v1/players/ann/transfers", coins(-5, { to: "bob" }), 400, "invalid_input"],
    ["POST /v1/auth/guest?realm=nowhere", { body: {}, token: null }, 404, "unknown_realm"],
    ["PATCH /v1/players/ann", {}, 404, "unknown_route"],
    ["GET /v1/realtime", {}, 400, "invalid_request"],
    ["GET /healthz", { headers: { cookie: "x".repeat(20_000) } }, 431, "headers_too_large"],
    ...[null, "wrong", `${head}.${asAnn}.${signature}`, `${encode({ alg: "none" })}.${asAnn}.`].map(
      (bad) => [GRANT, { ...coins(1), token: bad }, 401, "unauthorized"],
    ),
    ["GET /v1/players/ann/ledger", { token }, 403, "forbidden"],
  ];
  for (const [route, request, status, code] of cases) {
    const reply = await server.send(route, request);
    expect(reply, `${route.slice(0, 60)} ${JSON.stringify(request).slice(0, 80)}`).toMatchObject({
      status,
      body: { status, code, detail: expect.stringContaining(" ") },
    });
    expect(reply.headers.get("content-type")).toMatch(/^application\/problem\+json/);
  }
  expect(await stateOf(server)).toEqual(before);
  expect(server.errors).toEqual([]);
});

test("no route lets a stranger in, or a token act for another player or as a key", async () => {
  const server = await open();
  const routed = [...server.engine.operations.values()].filter(
    ({ route, access }) => route && access !== "public",
  );
  for (const { route, access } of routed) {
    const status = async (player, token) =>
      (await server.send(route.replace("{id}", player).replace(/\{\w+\}/g, "x"), { token })).status;
    expect(await status("ann", null), route).toBe(401);
    if (access === "member") expect(route, "only reads are open to all members").toMatch(/^GET /);
    else expect(await status(access === "key" ? "me" : "ann", server.token), route).toBe(403);
  }
});

onBothDatabases("nonsense in any field of any route", (kind) => {
  test("never gets a 5xx", async () => {
    const server = await open({ kind });
    const routed = [...server.engine.operations.values()].filter(({ route }) => route);
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.constantFrom(
        "ann",
        "bob",
        "coins",
        "cookies",
        "constructor",
        "a\u0000",
        "\ud800",
        1,
        10,
        -1,
        10 ** 15,
        2 ** 53 - 1,
      ),
    );
    const property = fc.asyncProperty(
      fc.constantFrom(...routed),
      fc.infiniteStream(value),
      async ({ route, input }, values) => {
        const fields = new Map(Object.keys(input.shape).map((name) => [name, values.next().value]));
        const text = (name) =>
          encodeURIComponent(
            JSON.stringify(fields.get(name)).replace(/^"|"$/g, "").replace("\\u0000", "\u0000"),
          );
        let line = route
          .replace("{id}", "ann")
          .replace(/\{(\w+)\}/g, (_whole, name) => `x${text(name)}`);
        for (const name of fields.keys()) if (route.includes(`{${name}}`)) fields.delete(name);
        if (route.startsWith("GET"))
          line += `?${[...fields.keys()].map((name) => `${name}=${text(name)}`).join("&")}`;
        const body = route.startsWith("GET") ? undefined : Object.fromEntries(fields);
        expect(
          [(await server.send(line, { body })).status < 500, server.errors],
          `${line} ${JSON.stringify(body)}`,
        ).toEqual([true, []]);
      },
    );
    await fc.assert(property, { seed: 4, numRuns: 600, endOnFailure: true });
    await server.expectCleanAudit();
  });
});

test("bytes that are not HTTP get a problem too", async () => {
  const socket = connect(new URL((await openServer()).url).port, "127.0.0.1");
  socket.write("hello?\r\n\r\n");
  expect(String(await once(socket, "data"))).toMatch(/^HTTP\/1.1 400 [^]*"code":"invalid_request"/);
  socket.destroy();
});

test("a player is limited, and neither a key nor a neighbour is", async () => {
  const server = await open({ server: { playerRate: 2 } });
  const replies = await times(40, () => server.send("GET /v1/players/me", { token: server.token }));
  const limited = replies.find(({ status }) => status === 429);
  expect([limited.body.code, limited.headers.get("retry-after")]).toEqual(["rate_limited", "1"]);
  expect(
    tally((await times(40, () => server.send("GET /v1/players/bob"))).map(({ status }) => status)),
  ).toEqual({ 200: 40 });
  expect(
    (await server.send("GET /v1/players/me", { token: (await server.guest()).token })).status,
  ).toBe(200);
});

test.each([
  [undefined, { 200: 3, 429: 2 }],
  [["127.0.0.1"], { 200: 5 }],
])(
  "with the trusted proxies %j, five forwarded guests get %j",
  async (trustedProxies, statuses) => {
    const server = await openServer({ server: { signInRate: 3, trustedProxies } });
    const replies = await times(5, (i) =>
      server.send("POST /v1/auth/guest", {
        token: null,
        headers: { "x-forwarded-for": `192.0.2.${i}` },
      }),
    );
    expect(tally(replies.map(({ status }) => status))).toEqual(statuses);
  },
);
