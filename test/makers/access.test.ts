import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { effect, Nothing, SCOPES } from "../../src/engine/index.ts";
import { createKey, originOf } from "../../src/adapters/http/index.ts";
import { API_KEY, openServer } from "../support/hall.ts";
import { openSocket } from "../support/sockets.ts";

const content = {
  events: { lap: { seconds: "number" } },
  stats: { laps: { on: "lap", fold: "count" }, last: { on: "lap", fold: "latest", of: "seconds" } },
  achievements: { lapper: { name: "Lapper", stat: "laps", goal: 2, reward: { coins: 5 } } },
};

const keyWith = async ({ engine }, scopes) =>
  (await createKey(engine.store.install, { realm: "default", name: "k", createdAt: 0, scopes }))
    .secret;

test("every route is under the one scope that OpenAPI names", async () => {
  const server = await openServer();
  const { paths } = (await server.send("GET /openapi.json")).body;
  const allBut = {};
  for (const scope of Object.keys(SCOPES)) {
    allBut[scope] = await keyWith(
      server,
      Object.keys(SCOPES).filter((other) => other !== scope),
    );
  }
  const scopes = {};
  for (const { route } of server.engine.operations.values()) {
    if (!route) continue;
    const [method, path] = route.split(" ");
    const { "x-scope": scope, security } = paths[path][method.toLowerCase()];
    scopes[route] = scope;
    expect(security).toEqual(scope === "public" ? [] : [{ bearer: [scope] }]);
    if (scope === "public") continue;
    const { status, body } = await server.send(route.replace(/[{}]/g, ""), {
      token: allBut[scope],
    });
    expect([route, status, body.code, body.scope]).toEqual([route, 403, "missing_scope", scope]);
  }
  expect(scopes).toMatchObject({
    "GET /v1/players/{id}": "read",
    "POST /v1/players/{id}/purchases": "play",
    "POST /v1/players/{id}/tokens": "players",
    "POST /v1/events": "events",
    "POST /v1/players/{id}/grants": "grants",
    "GET /v1/audit": "admin",
  });
  expect(await (await openSocket(server.url, { token: allBut.read })).closed).toBe(4403);
});

test("a route cannot lead a key past its scopes", async () => {
  const detour = effect({
    name: "detour",
    summary: "Audits.",
    route: "POST /v1/detour",
    access: "member",
    input: Nothing,
    result: Nothing,
    run: (ctx) => ctx.call(ctx.engine.operations.get("audit"), {}).then(() => ({})),
  });
  const server = await openServer({ features: [{ id: "detour", operations: [detour] }] });
  const status = async (...scopes) =>
    (await server.send("POST /v1/detour", { token: await keyWith(server, scopes) })).status;
  expect([await status("play"), await status("play", "admin")]).toEqual([403, 200]);
});

test("a batch counts in order and once, and a faulty one counts not at all", async () => {
  const server = await openServer({ content });
  const [ann] = [await server.join("ann"), await server.join("bob")];
  const token = await keyWith(server, ["events"]);
  const lap = (player, seconds) => ({ player, type: "lap", data: { seconds } });
  const post = (events, key) => server.send("POST /v1/events", { body: { events }, token, key });

  const events = [lap("ann", 9), lap("bob", 8), lap("ann", 7)];
  const [first, repeat] = await Promise.all([post(events, "k"), post(events, "k")]);
  expect(first.body.data).toMatchObject([
    { player: "ann", unlocked: [], refused: null },
    { player: "bob", unlocked: [] },
    { player: "ann", unlocked: ["lapper"], balances: { coins: 1005 } },
  ]);
  expect(repeat.body).toEqual(first.body);

  expect((await post([...events, lap("ann", 1)], "k")).status).toBe(422);
  expect((await post([lap("ann", 1), lap("cy", 1)])).body.code).toBe("unknown_player");
  expect((await post([lap("ann", 1), lap("bob", "fast")])).body.field).toBe(
    "events.1.data.seconds",
  );
  expect((await post(Array(501).fill(lap("ann", 1)))).status).toBe(400);
  expect((await ann.read()).stats).toMatchObject({ laps: 2, last: 7 });
  await server.expectCleanAudit();
});

test("only listed origins get CORS headers, on refusals too, and a socket", async () => {
  const listed = "https://game.example";
  const server = await openServer({ server: { corsOrigins: [`${listed}/`] } });
  const from = async (origin, route) => {
    const { status, headers } = await server.send(route, { token: null, headers: { origin } });
    return [status, headers.get("access-control-allow-origin")];
  };
  expect(await from(listed, "OPTIONS /v1/players/me/purchases")).toEqual([204, listed]);
  expect(await from(listed, "GET /v1/catalog")).toEqual([401, listed]);
  expect(await from(`${listed}.test`, "GET /v1/realm")).toEqual([200, null]);

  async function greet(origin) {
    const socket = new WebSocket(`${server.url.replace("http", "ws")}/v1/realtime`, { origin });
    onTestFinished(() => socket.terminate());
    await once(socket, "open");
    socket.send(JSON.stringify({ token: API_KEY }));
    const { type, data } = JSON.parse((await once(socket, "message"))[0]);
    return data?.code ?? type;
  }
  expect(await Promise.all([listed, server.url, "https://other.example"].map(greet))).toEqual([
    "ready",
    "ready",
    "origin_not_allowed",
  ]);
});

test.each([
  ["HTTPS://Game.Example:443", "https://game.example"],
  ["capacitor://localhost", "capacitor://localhost"],
  ["game.example", undefined],
  ["https://game.example/play", undefined],
  ["https://*.example", undefined],
])("the origin of %s is %s", (text, origin) => expect(originOf(text)).toBe(origin));

test("the client uploads a Blob", async () => {
  const server = await openServer();
  const { token, player } = await server.guest("Ann");
  await server.call("POST /v1/players/{id}/plan", { days: 1 }, { player: player.id });
  const client = server.client(token);
  const file = new Blob([await client.call("GET /v1/players/{id}/card.png", {})]);
  expect((await client.call("PUT /v1/players/{id}/image", { file })).image).toContain("image.webp");
});

test("a key sends its player to the web app by a link that works once", async () => {
  const server = await openServer();
  await server.join("ann");
  const token = await keyWith(server, ["players"]);
  const linkFor = (id) => server.send(`POST /v1/players/${id}/links`, { token, body: {} });
  const { origin, pathname, hash } = new URL((await linkFor("ann")).body.url);
  expect(origin + pathname).toBe(`${server.url}/link`);
  const enter = () => server.send("POST /v1/auth/link", { body: { code: hash.slice(1) } });
  expect((await enter()).body.player.id).toBe("ann");
  expect((await enter()).body.code).toBe("link_expired");
  expect((await linkFor("nobody")).status).toBe(404);
  await server.call("PUT /v1/staff/members/{id}", { role: "admin" }, { player: "ann" });
  expect((await linkFor("ann")).status).toBe(403);
});
