import { expect, test } from "vitest";
import { openHall } from "../../../../test/support/hall.ts";
import { openPushService } from "../../../../test/support/push.ts";
import { HOUR, MINUTE, retryMoment } from "../../../engine/index.ts";
import { judge } from "../rules/answers.ts";
import { isPushService } from "../rules/endpoints.ts";

const [READ, SAVE, DROP] = ["GET", "PUT", "DELETE"].map((verb) => `${verb} /v1/players/{id}/push`);

async function open() {
  const [hall, service] = [await openHall(), await openPushService()];
  service.trust(hall);
  return { hall, service, ann: await hall.join("ann") };
}

async function subscribe(player, device, more) {
  await player.call(SAVE, { ...device.subscription, ...more });
  return device;
}

async function pass(hall, milliseconds = 0) {
  hall.clock.advance(milliseconds);
  await hall.engine.fireTimers();
}

const titles = ({ received }) => received.map(({ title }) => title);
const endpointsOf = async (player) =>
  (await player.call(READ)).subscriptions.map((s) => s.endpoint);

test.each([
  ["https://fcm.googleapis.com/fcm/send/a", true],
  ["https://updates.push.services.mozilla.com:443/wpush/v2/a", true],
  ["https://wns2-par02p.notify.windows.com/w/?token=a", true],
  ["https://web.push.apple.com/a", true],
  ["http://fcm.googleapis.com/a", false],
  ["https://fcm.googleapis.com:8443/a", false],
  ["https://ann:secret@fcm.googleapis.com/a", false],
  ["https://fcm.googleapis.com@example.com/a", false],
  ["https://fcm.googleapis.com.example.com/a", false],
  ["https://notpush.apple.com/a", false],
  ["https://example.com/.push.apple.com", false],
  ["https://127.0.0.1/a", false],
  ["fcm.googleapis.com", false],
])("%s is a push service: %s", (endpoint, expected) => {
  expect(isPushService(endpoint)).toBe(expected);
});

test.each([
  [{ status: 201 }, 0, { fate: "delivered" }],
  [{ status: 404 }, 0, { fate: "gone" }],
  [{ status: 403 }, 0, { fate: "rejected" }],
  [{ status: 406, retryAfter: "60" }, 0, { fate: "retry", at: MINUTE }],
  [{ status: 0 }, 2, { fate: "retry", at: 2 * MINUTE }],
  [{ status: 503, retryAfter: "soon" }, 50, { fate: "retry", at: HOUR }],
  [{ status: 429, retryAfter: new Date(HOUR).toUTCString() }, 0, { fate: "retry", at: HOUR }],
])("%o after %i failures means %o", (answer, failures, verdict) => {
  const retryAt = retryMoment(answer.retryAfter, 0);
  expect(judge({ ...answer, retryAt }, failures, 0)).toEqual(verdict);
});

test("an unknown service and bad keys are refused, and nothing is kept", async () => {
  const [hall, service] = [await openHall(), await openPushService()];
  const ann = await hall.join("ann");
  const { endpoint, keys } = service.device().subscription;
  await expect(ann.call(SAVE, { endpoint, keys })).rejects.toThrow("invalid_push_endpoint");
  service.trust(hall);
  for (const bad of [{ p256dh: `B${"A".repeat(86)}` }, { p256dh: "" }, { auth: "short" }]) {
    const refused = ann.call(SAVE, { endpoint, keys: { ...keys, ...bad } });
    await expect(refused).rejects.toMatchObject({ params: { field: `keys.${Object.keys(bad)}` } });
  }
  expect(await endpointsOf(ann)).toEqual([]);
});

test("a browser belongs to one player, who keeps their ten latest", async () => {
  const { hall, service, ann } = await open();
  const bob = await hall.join("bob");
  const all = [];
  for (let n = 0; n < 11; n++) all.unshift((await subscribe(ann, service.device())).subscription);
  const [shared, second] = all;
  await bob.call(SAVE, shared);
  await bob.call(DROP, { endpoint: second.endpoint });
  expect(await endpointsOf(ann)).toEqual(all.slice(1, 10).map(({ endpoint }) => endpoint));
  await bob.call(DROP, { endpoint: shared.endpoint });
  expect(await endpointsOf(bob)).toEqual([]);
  await expect(bob.call(READ, {}, { player: "ann" })).rejects.toThrow("forbidden");
});

test("subscriptions that share a batch keep to the limit", async () => {
  const { hall, service, ann } = await open();
  const all = await Promise.all(Array.from({ length: 25 }, () => subscribe(ann, service.device())));
  await hall.call("POST /v1/sales", {});
  await pass(hall);
  expect(all.filter(({ attempts }) => attempts > 0)).toHaveLength(10);
});

test("whatever ends a player's tokens ends their subscriptions, and nobody else's", async () => {
  const { hall, service, ann } = await open();
  const bob = await hall.join("bob");
  const kept = await subscribe(bob, service.device());
  const login = { username: "ann", password: "a long password" };
  const savePassword = () => ann.call("PUT /v1/players/{id}/account", login);
  await subscribe(ann, service.device());
  await savePassword();
  expect(await endpointsOf(ann)).toHaveLength(1);

  for (const revoke of [savePassword, () => ann.call("DELETE /v1/players/{id}/tokens")]) {
    await subscribe(ann, service.device());
    await revoke();
    expect(await endpointsOf(ann)).toEqual([]);
  }
  expect(await endpointsOf(bob)).toEqual([kept.subscription.endpoint]);
});

test("both pushes arrive in each language under one key, across a restart, and a 410 is dropped", async () => {
  const { hall: first, service, ann } = await open();
  const { publicKey } = await ann.call(READ);
  const english = await subscribe(ann, service.device());
  const persian = await subscribe(ann, service.device(), { locale: "fa" });
  const gone = await subscribe(ann, service.device([410]));
  await first.call("POST /v1/sales", {});
  await pass(first);
  expect(english.received).toMatchObject([
    { body: "Up to 40% off in the shop.", url: "/shop", sender: publicKey, ttl: 5 * 3600 },
  ]);

  const hall = await first.restart();
  service.trust(hall);
  await pass(hall, 5 * HOUR);
  expect(titles(english)).toEqual(["Black Friday has begun!", "Black Friday is over"]);
  expect(titles(persian)).toEqual(["جمعهٔ سیاه شروع شد!", "جمعهٔ سیاه تمام شد"]);
  expect(english.received[1]).toMatchObject({ sender: publicKey, tag: english.received[0].tag });
  expect(gone.attempts).toBe(1);
  expect(await endpointsOf(hall.as("ann"))).toHaveLength(2);
  expect([...first.errors, ...hall.errors]).toEqual([]);
});

test("only the devices that failed are tried again, and only while the sale runs", async () => {
  const { hall, service, ann } = await open();
  const fine = await subscribe(ann, service.device());
  const flaky = await subscribe(ann, service.device(["hang up"], [503]));
  const busy = await subscribe(ann, service.device([429, { "retry-after": "600" }]));
  const late = await subscribe(ann, service.device([429, { "retry-after": "3600" }]));
  const moved = await subscribe(ann, service.device([307, { location: "/0" }, "Moved\naway"]));
  const attempts = () => [fine, flaky, busy, late, moved].map((device) => device.attempts);

  await hall.call("POST /v1/sales", {});
  for (const wait of [0, MINUTE, MINUTE]) await pass(hall, wait);
  expect(attempts()).toEqual([1, 3, 1, 1, 1]);
  await pass(hall, 8 * MINUTE);
  expect(attempts()).toEqual([1, 3, 2, 1, 1]);
  expect(hall.errors.map(String)).toEqual([expect.stringMatching(/rejected: \S+ 307 Moved away$/)]);

  await hall.call("DELETE /v1/sales", {});
  for (const wait of [0, HOUR]) await pass(hall, wait);
  expect(titles(late)).toEqual(["Black Friday is over"]);
  expect(titles(flaky)).toHaveLength(2);
});

test("every page of a realm's devices is told once, and no other realm's", async () => {
  const { hall, service, ann } = await open();
  await hall.engine.openRealm("north");
  const elsewhere = await subscribe(ann, service.device());
  const devices = await Promise.all(
    Array.from({ length: 130 }, async (_, n) =>
      subscribe(await hall.join(`p${n}`, "P", "north"), service.device()),
    ),
  );
  await hall.call("POST /v1/sales", {}, { realm: "north" });
  await pass(hall);
  expect(new Set(devices.map(({ attempts }) => attempts))).toEqual(new Set([1]));
  expect(devices[0].received[0].url).toBe("/shop?realm=north");
  expect(elsewhere.attempts).toBe(0);
  expect(service.tokens.size).toBe(1);
});
