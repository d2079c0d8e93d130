import { expect, test } from "vitest";
import { tally, times } from "../../../../test/support/workshop.ts";
import { onBothDatabases } from "../../../../test/support/databases.ts";
import { openServer } from "../../../../test/support/hall.ts";
import { openSocket } from "../../../../test/support/sockets.ts";

async function withAnn(options) {
  const server = await openServer(options);
  await server.send("PUT /v1/players/ann", { body: { name: "Ann" } });
  const grant = (amount, more) =>
    server.send("POST /v1/players/ann/grants", { body: { currency: "coins", amount }, ...more });
  const read = async (path = "") => (await server.send(`GET /v1/players/ann${path}`)).body;
  return { ...server, grant, read };
}

onBothDatabases("the API", (kind) => {
  test("a grant to 481,000 ends on 601,000, and another player's socket hears of it", async () => {
    const server = await withAnn({ kind });
    const bob = await openSocket(server.url, { token: (await server.guest("Bob")).token });
    expect(bob.heard).toEqual([{ type: "ready" }]);

    expect((await server.grant(480_000)).body).toEqual({
      result: {},
      balances: { coins: 601_000, cash: 0, cookies: 0 },
      unlocked: ["coin_frenzy", "coin_whale"],
    });
    await expect
      .poll(() => bob.ofType("achievement_unlocked"))
      .toMatchObject([
        {
          unlocks: [
            { achievement: "coin_frenzy", subject: { id: "ann", name: "Ann" } },
            { achievement: "coin_whale" },
          ],
        },
      ]);
    expect(bob.ofType("balances")).toEqual([]);
    expect(
      (await server.read("/ledger")).data.map(({ amount, balance }) => [amount, balance]),
    ).toEqual([
      [100_000, 601_000],
      [20_000, 501_000],
      [480_000, 481_000],
      [1000, 1000],
    ]);
    expect((await server.send("GET /v1/audit")).body).toMatchObject({ ok: true, problems: [] });
  });

  test("thirty repeats of a grant pay once, and thirty purchases of a picture charge once", async () => {
    const server = await withAnn({ kind });
    const grants = await times(30, () => server.grant(5000, { key: "the same" }));
    expect(tally(grants.map(({ status, body }) => `${status} ${body.balances.coins}`))).toEqual({
      "200 6000": 30,
    });

    const buys = await times(30, (i) =>
      server.send("POST /v1/players/ann/purchases", { body: { item: "picture7" }, key: `k${i}` }),
    );
    expect(
      tally(buys.map(({ status, body }) => `${status} ${body.code ?? body.result.price}`)),
    ).toEqual({ "200 3000": 1, "409 already_owned": 29 });
    expect((await server.read()).balances.coins).toBe(3000);
    expect(await server.grant(1, { key: "the same" })).toMatchObject({
      status: 422,
      body: { code: "idempotency_mismatch" },
    });
  });
});

test("a list is capped at 100, and its cursors reach every row once", async () => {
  const server = await withAnn();
  await times(150, () => server.grant(1));
  const first = await server.read("/ledger?limit=5000");
  const second = await server.read(`/ledger?cursor=${first.next}`);
  expect([first.data.length, second.next]).toEqual([100, null]);
  expect([...first.data, ...second.data].map(({ balance }) => balance)).toEqual(
    Array.from({ length: 151 }, (_, i) => 1150 - i),
  );
});

test("a grant's reason is shown as given, and cannot pass for a reward", async () => {
  const server = await withAnn();
  const reason = "achievement:coin_whale";
  await server.grant(5, { body: { currency: "coins", amount: 5, reason } });
  expect((await server.read("/ledger")).data).toMatchObject([
    { reason, label: reason },
    { reason: "opening", label: "Opening balance" },
  ]);
  await server.expectCleanAudit();
});

test("ids are case-sensitive and may hold colons and dots; a name is counted as it is read", async () => {
  const server = await withAnn();
  const name = "👨‍👩‍👧‍👦".repeat(32);
  for (const id of ["Ann", "discord:900000000000000001", "a.b-c_d", "constructor", "__proto__"]) {
    expect((await server.send(`PUT /v1/players/${id}`, { body: { name } })).body).toMatchObject({
      id,
      name,
      level: 1,
      premium: false,
    });
  }
  expect((await server.read()).name).toBe("Ann");
});

test("a body saved with a byte-order mark and CRLF is read like a clean one", async () => {
  const server = await withAnn();
  const raw = '\ufeff{\r\n\t"currency": "coins",\r\n\t"amount": 5\r\n}\r\n';
  expect((await server.grant(0, { raw })).body.balances.coins).toBe(1005);
});

test("refusals and names follow Accept-Language", async () => {
  const server = await withAnn();
  const { body } = await server.grant(-1500, {
    headers: { "accept-language": "de, fa-IR;q=0.9, en;q=0.5" },
  });
  expect(body).toMatchObject({
    code: "insufficient_funds",
    missing: 500,
    detail: expect.stringMatching(/سکه.*۵۰۰/),
  });
});

test("the OpenAPI document describes every route, and needs no credential", async () => {
  const server = await openServer();
  const { body } = await server.send("GET /openapi.json", { token: null });
  const described = Object.entries(body.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  const declared = [...server.engine.operations.values()].flatMap(({ route }) => route ?? []);
  expect(described.sort()).toEqual(
    [...declared, "GET /healthz", "GET /metrics", "GET /v1/realtime"].sort(),
  );

  const equip = body.paths["/v1/players/{id}/equipped/{slot}"].put;
  const follow = (part) =>
    part.$ref
      ?.split("/")
      .slice(1)
      .reduce((within, key) => within[key], body) ?? part;
  expect(equip.parameters.map((each) => follow(each).name)).toEqual([
    "id",
    "slot",
    "Idempotency-Key",
  ]);
  expect(follow(equip.requestBody.content["application/json"].schema)).toMatchObject({
    required: ["item"],
    additionalProperties: false,
  });
  expect(follow(equip.responses[200].content["application/json"].schema).required).toEqual([
    "result",
    "balances",
    "unlocked",
  ]);
  expect(JSON.stringify(body)).not.toContain("#/$defs");
  expect((await server.send("GET /healthz", { token: null })).status).toBe(200);
});

test("a public page's preview keeps a player's name as text", async () => {
  const server = await withAnn();
  await server.send("PUT /v1/players/ann", { body: { name: `"><script>$&</script>` } });
  const { body } = await server.send("GET /p/ann", { token: null });
  expect(body).toContain('content="&#34;&#62;&#60;script&#62;$&#38;&#60;/script&#62; · Guildhall"');
  expect(body).toContain(`content="${server.url}/v1/players/ann/card.png"`);
});
