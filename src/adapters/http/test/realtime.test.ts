import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { createKey, revokeKey } from "../index.ts";
import { createClient } from "../../../sdk/client/index.ts";
import { codeOf, times } from "../../../../test/support/workshop.ts";
import { onBothDatabases } from "../../../../test/support/databases.ts";
import { API_KEY, openHall, openServer } from "../../../../test/support/hall.ts";
import { openSocket } from "../../../../test/support/sockets.ts";

onBothDatabases("a socket", (kind) => {
  test("hears what another engine commits, but nothing from before it or from another realm", async () => {
    const server = await openServer({ kind });
    const other = await openHall({ database: server.database });
    const { token, player } = await server.guest();
    const socket = await openSocket(server.url, { token });
    await other.engine.openRealm("elsewhere");
    await (await other.join(player.id, "Twin", "elsewhere")).grant(200_000);
    await other.as(player.id).grant(5);

    await expect
      .poll(() => socket.heard.slice(1))
      .toEqual([{ type: "balances", data: { coins: 1005, cash: 0, cookies: 0 } }]);
  });
});

test("a burst of announcements is merged, and none goes uncounted", async () => {
  const server = await openServer();
  const socket = await openSocket(server.url, { token: API_KEY });
  const players = await times(120, (i) => server.join(`p${i}`));
  await Promise.all(players.map((player) => player.grant(100_000)));

  const counted = () =>
    socket
      .ofType("achievement_unlocked")
      .reduce((sum, { unlocks, more }) => sum + unlocks.length + more, 0);
  await expect.poll(counted).toBe(120);
  expect(socket.heard.length).toBeLessThan(4);
});

test("the socket of a key that is revoked closes at the next heartbeat, and no other", async () => {
  const intervals = vi.spyOn(globalThis, "setInterval");
  const server = await openServer();
  const [heartbeat] = intervals.mock.calls.find(([, wait]) => wait === 30_000);
  intervals.mockRestore();
  const { install } = server.engine.store;
  const keys = await times(2, () =>
    createKey(install, { realm: "default", name: "", createdAt: 0 }),
  );
  const [first, second] = await times(2, (n) => openSocket(server.url, { token: keys[n].secret }));

  await revokeKey(install, keys[0].id, 1);
  heartbeat();
  expect(await first.closed).toBe(4401);
  await (await server.join("ann")).grant(100_000);
  await expect.poll(() => second.ofType("achievement_unlocked")).toHaveLength(1);

  await revokeKey(install, keys[1].id, 1);
  heartbeat();
  expect([await second.closed, server.errors]).toEqual([4401, []]);
});

test.each([
  [{ token: "wrong" }, 4401, ["unauthorized"]],
  [{ hello: 1 }, 4400, ["invalid_input"]],
  ["not JSON", 4400, ["invalid_json"]],
  [{ token: "x".repeat(5000) }, 1009, []],
])("greeting %#, which is no good, closes the socket", async (greeting, closeCode, codes) => {
  const socket = await openSocket((await openServer()).url, greeting);
  expect([await socket.closed, socket.heard.map(({ data }) => data.code)]).toEqual([
    closeCode,
    codes,
  ]);
});

/** Stands between a client and the server, and can lose replies or cut every connection. */
async function flakyLine(url) {
  const line = {
    repliesToLose: 0,
    sockets: new Set(),
    cut: () => line.sockets.forEach((socket) => socket.destroy()),
  };
  const proxy = createServer((near) => {
    const far = connect(new URL(url).port, "127.0.0.1");
    for (const socket of [near, far]) line.sockets.add(socket.on("error", () => {}));
    near.pipe(far);
    far.on("data", (data) => (line.repliesToLose-- > 0 ? line.cut() : near.write(data)));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => (line.cut(), proxy.close(), undefined));
  return Object.assign(line, { url: `http://127.0.0.1:${proxy.address().port}` });
}

test("the client resends a command whose reply was lost, and it is paid once", async () => {
  const server = await openServer();
  await server.join("ann");
  const line = await flakyLine(server.url);
  const grant = (retries) =>
    createClient({ url: line.url, token: API_KEY, retries }).call(
      "POST /v1/players/{id}/grants",
      { currency: "coins", amount: 5 },
      { player: "ann" },
    );

  line.repliesToLose = 2;
  expect((await grant(3)).balances.coins).toBe(1005);
  line.repliesToLose = 1;
  expect(await codeOf(grant(0))).toBe("offline");
});

test("the client reconnects its socket, and gives up when its token is revoked", async () => {
  const server = await openServer();
  const { token, player } = await server.guest();
  const line = await flakyLine(server.url);
  const [statuses, notices] = [[], []];
  const listeners = {
    onStatus: (status) => statuses.push(status),
    onNotice: (notice) => notices.push(notice),
  };
  onTestFinished(createClient({ url: line.url, token }).listen(listeners));

  await expect.poll(() => statuses).toEqual(["ready"]);
  line.cut();
  await expect.poll(() => statuses).toEqual(["ready", "reconnecting", "ready"]);
  await server.as(player.id).grant(1);
  await server.client(token).call("DELETE /v1/players/{id}/tokens", {});
  await expect.poll(() => statuses.at(-1)).toBe("refused");
  expect(notices).toMatchObject([{ type: "balances", data: { coins: 1001 } }]);
});
