import { once } from "node:events";
import { connect } from "node:tls";
import { expect, inject, onTestFinished, test, vi } from "vitest";
import { HOUR, StoreUnavailable } from "../../engine/index.ts";
import { emptyDatabase, onBothDatabases } from "../../../test/support/databases.ts";
import { openPooler } from "../../../test/support/pooler.ts";
import { codeOf, openWorkshop, pay, ring, script, times } from "../../../test/support/workshop.ts";
import { parseAddress } from "./address.ts";
import { keyOf, TLS } from "./channel.ts";
import { Peers } from "./index.ts";
import { BEATS_IN_TERM } from "./leases.ts";
import { ownerAmong } from "./owners.ts";

const GRANT = ["POST /v1/players/{id}/grants", { currency: "coins", amount: 1 }];

/** It beats only when the test says so. */
async function openProcess({ version = "test", ...options }) {
  const hall = await openWorkshop(options);
  const peers = new Peers(hall.engine, { host: "127.0.0.1", version, beat: HOUR });
  onTestFinished(() => peers.stop());
  await peers.beat();
  return { ...hall, peers, owns: (realm = "default") => hall.engine.forwarding.owns(realm) };
}

/** The first owns `default`. */
async function openPair(options = {}) {
  const owner = await openProcess(options);
  const other = await openProcess({ ...options, database: owner.database, clock: owner.clock });
  await owner.join("ann");
  await expect
    .poll(async () => {
      for (const { peers } of [owner, other]) await peers.beat();
      return [owner, other].every(({ engine }) => engine.forwarding.ownerOf);
    })
    .toBe(true);
  return { owner, other };
}

const writesOf = ({ engine: { store } }) => {
  const spies = [vi.spyOn(store, "write"), vi.spyOn(store, "commit")];
  return () => spies.map(({ mock }) => mock.calls.length);
};

const leasesIn = async ({ engine }) =>
  (await engine.store.install.withPrefix("lease:process:")).map(({ value }) => JSON.parse(value));

onBothDatabases("two processes", (kind) => {
  test("leave a realm's commands and timers to its owner, whose cache stays warm", async () => {
    const { owner, other } = await openPair({ kind });
    const timer = { command: ring, input: { amount: 5 }, player: "ann" };
    const ann = other.as("ann");
    await owner.call(script((ctx) => ctx.schedule("bell", { ...timer, at: ctx.now + 1000 })));
    await ann.grant(1);
    const [ownersWrites, othersWrites] = [writesOf(owner), writesOf(other)];

    await times(100, () => ann.grant(1));
    expect(ownersWrites()[1]).toBeLessThan(10);
    expect(other.engine.changes.lastKnown("default")).toBe(
      owner.engine.changes.lastKnown("default"),
    );
    await expect(ann.grant(-5000)).rejects.toMatchObject({
      code: "insufficient_funds",
      params: { missing: 3899 },
    });
    await other.join("bob");
    other.clock.advance(1000);
    await other.engine.fireTimers();
    await owner.engine.fireTimers();

    expect((await ann.read()).balances).toMatchObject({ coins: 1101, gems: 5 });
    // A writer takes the lock only when someone else has written, which also empties its cache.
    expect([ownersWrites()[0], othersWrites()]).toEqual([0, [0, 0]]);
    await owner.expectCleanAudit();
  });
});

test("an owner that stops answers what it was sent, and hands its realms over", async () => {
  const { owner, other } = await openPair();
  const grants = times(50, () => other.as("ann").grant(1));
  await owner.peers.stop();
  await grants;
  expect([other.owns(), (await leasesIn(other)).length]).toEqual([true, 1]);
  expect((await other.as("ann").grant(1)).balances.coins).toBe(1051);
  expect([...owner.errors, ...other.errors]).toEqual([]);
});

test("a lease that is not renewed runs out, and its process can come back", async () => {
  const { owner, other } = await openPair();
  for (let beat = 0; beat <= BEATS_IN_TERM; beat++) await other.peers.beat();
  expect([other.owns(), (await leasesIn(other)).length]).toEqual([true, 1]);
  await Promise.all([owner, other].map((hall) => times(20, () => hall.as("ann").grant(1))));
  expect((await owner.as("ann").read()).balances.coins).toBe(1040);

  const meet = async () => (await owner.peers.beat(), await other.peers.beat(), other.owns());
  await expect.poll(meet).toBe(false);
});

test("a command whose answer is lost runs once: under a key it is retried, and else its fate is unknown", async () => {
  const { owner, other } = await openPair();
  const link = other.engine.forwarding.ownerOf("default");
  const send = link.send.bind(link);
  vi.spyOn(link, "send").mockImplementation((command) =>
    send(command).then(() => Promise.reject(new Error("cut"))),
  );
  const keyed = await other.call(...GRANT, { player: "ann", key: "k" });
  await expect(other.call(...GRANT, { player: "ann" })).rejects.toThrow(StoreUnavailable);
  expect([keyed, await owner.as("ann").read()].map(({ balances }) => balances.coins)).toEqual([
    1001, 1002,
  ]);
});

test("a command that no feature lists runs where it is called", async () => {
  const { other } = await openPair();
  const writes = writesOf(other);
  expect(await codeOf(other.call(script(() => 1)))).toBe("ok");
  expect(writes()).not.toEqual([0, 0]);
});

test("inner commands of one name are told apart by their owner", async () => {
  const innerCommands = ["gems", "coins"].map((currency) => script((ctx) => pay(ctx, 5, currency)));
  const { other } = await openPair({ features: [{ id: "payer", innerCommands }] });
  const writes = writesOf(other);
  const { balances } = await other.call(innerCommands[0], {}, { player: "ann" });
  expect([balances.gems, balances.coins, writes()]).toEqual([5, 1000, [0, 0]]);
});

test("a process opens a port only for another of its build, and only the secret gets in", async () => {
  const { owner } = await openPair();
  const newer = await openProcess({ database: owner.database, version: "newer" });
  for (const { peers } of [newer, owner, newer]) await peers.beat();
  const leases = await leasesIn(owner);
  expect(leases.map(({ address }) => address?.host).sort()).toEqual([
    "127.0.0.1",
    "127.0.0.1",
    undefined,
  ]);
  expect(newer.owns()).toBe(true);

  const { id, address } = leases.find((lease) => lease.address);
  const secret = Buffer.from(await owner.engine.store.install.get("secret:peers"), "base64url");
  async function isAdmitted(psk) {
    const pskCallback = () => ({ psk, identity: "guildhall" });
    const socket = connect({ ...TLS, ...address, pskCallback, checkServerIdentity() {} });
    const connecting = once(socket, "secureConnect").then(() => true);
    return connecting.catch(() => false).finally(() => socket.destroy());
  }
  const keys = [keyOf(secret, id), keyOf(Buffer.alloc(32), id), keyOf(secret, "another")];
  expect(await Promise.all(keys.map(isAdmitted))).toEqual([true, false, false]);
});

test.skipIf(!inject("services").pgbouncer)("they find each other behind PgBouncer", async () => {
  const { databaseUrl } = await emptyDatabase("PostgreSQL");
  const { other } = await openPair({ database: { databaseUrl: await openPooler(databaseUrl) } });
  const writes = writesOf(other);
  expect([(await other.as("ann").grant(1)).balances.coins, writes()]).toEqual([1001, [0, 0]]);
});

test("realms are shared evenly, and a process that goes moves only its own", () => {
  const [a, b, c] = ["a", "b", "c"].map((id, place) => ({ id, startedAt: 1000 - place }));
  const realms = Array.from({ length: 900 }, (_, n) => `r${n}`);
  const ownedBy = (process, all) => realms.filter((realm) => ownerAmong(all, realm) === process);
  for (const process of [a, b, c]) expect(ownedBy(process, [a, b, c]).length).toBeCloseTo(300, -2);
  expect(ownedBy(a, [b, a])).toEqual(expect.arrayContaining(ownedBy(a, [a, b, c])));
  expect(ownerAmong([a, c, b], "default")).toBe(c);
});

test.each([
  ["10.0.0.5:4500", { host: "10.0.0.5", port: 4500 }],
  ["[::1]:1", { host: "::1", port: 1 }],
  ["hall-2.internal:65535", { host: "hall-2.internal", port: 65_535 }],
  ...["", "host", ":1", "host:0", "host:65536", "http://host:1", "a b:1"].map((bad) => [bad]),
])("the address %j", (text, address) => expect(parseAddress(text)).toEqual(address));
