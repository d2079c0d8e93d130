import { chmodSync, closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { truncateSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { doctor } from "../../src/adapters/cli/doctor/index.ts";
import { DAY } from "../../src/engine/index.ts";
import { senderOf } from "../../src/platform/push/keys.ts";
import { backUp, openStore, sqlitePath } from "../../src/adapters/store/index.ts";
import { emptyDatabase, rawSql, scratchFolder } from "../support/databases.ts";
import { openDiscord, TOKEN } from "../support/discord.ts";
import { openHall } from "../support/hall.ts";
import { openStripe } from "../support/stripe.ts";
import { openZarinpal } from "../support/zarinpal.ts";

const PUBLIC = { publicUrl: "https://hall.example", trustedProxies: ["127.0.0.1"] };

/** What is not in order, by subject. Each such finding must have its fix, and only a problem fails. */
async function faultsOf(settings, now) {
  const { json, text, failed } = await doctor({ host: "127.0.0.1", port: 4400, ...settings }, now);
  const faults = json.findings.filter(({ status }) => status !== "ok");
  for (const { fix } of faults) expect(text).toContain(`Fix: ${fix}`);
  expect([failed, !json.ok]).toEqual(
    Array(2).fill(faults.some(({ status }) => status === "problem")),
  );
  return faults.map(({ status, subject, detail }) => `${status} ${subject}: ${detail}`);
}

const only = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

function fileWith(text) {
  const file = join(scratchFolder(), "guildhall.yaml");
  writeFileSync(file, text);
  return file;
}

test("before the first start it warns, fails nothing and creates nothing", async () => {
  const data = join(scratchFolder(), "new");
  expect(await faultsOf({ data })).toEqual(
    only(/^warning Database: There is no/, /^warning Public URL: .*127\.0\.0\.1:4400/),
  );
  expect(existsSync(data)).toBe(false);
});

test("a sound set-up has no finding, and each fault in it is named", async () => {
  const hall = await openHall({ content: { features: [] }, clock: Date });
  const { data } = hall.database;
  await senderOf(hall.engine);
  await hall.close();
  const backup = join(data, "backups", `daily-${new Date().toISOString().slice(0, 10)}.backup`);
  const sound = { data, ...PUBLIC, content: fileWith("features: []") };
  expect(await faultsOf(sound)).toEqual(only(/^warning Backups: There is no/));
  mkdirSync(join(data, "backups"));
  await backUp({ data, file: backup });
  expect(await faultsOf(sound)).toEqual([]);

  const [stripe, zarinpal, discord] = await Promise.all([
    openStripe(),
    openZarinpal(),
    openDiscord(),
  ]);
  const paid = {
    stripeSecretKey: stripe.options.secretKey,
    stripeWebhookSecret: stripe.options.webhookSecret,
    stripeApi: stripe.url,
  };
  const toman = { zarinpalMerchantId: zarinpal.options.merchantId, zarinpalApi: zarinpal.url };
  const plain = { data, ...PUBLIC };
  for (const [change, ...expected] of [
    [{ publicUrl: "http://localhost:4400" }, /^warning Public URL/, /^warning Push/],
    [{ publicUrl: "http://hall.example" }, /^warning Public URL: .*no TLS/, /^warning Push/],
    [{ trustedProxies: undefined }, /^warning Public URL: .*one rate limit/],
    [{ content: fileWith("currencis: {}") }, /^problem Content: .*guildhall\.yaml:1.*currencis/],
    [{ content: join(data, "lost.yaml") }, /^problem Content: .*lost\.yaml/],
    [
      { content: fileWith("features: []\nrealm: { locale: fa }") },
      /^warning Content: The realm default/,
    ],
    [toman],
    [{ ...toman, zarinpalMerchantId: "x".repeat(36) }, /^problem Zarinpal: It refuses.*-10/],
    [
      { ...toman, publicUrl: undefined },
      /^warning Public URL/,
      /^problem Payments/,
      /^warning Push/,
    ],
    [paid, /^warning Stripe: .*for tests/],
    [{ ...paid, stripeSecretKey: "sk_live_wrong" }, /^problem Stripe: It refuses/],
    [{ ...paid, stripeWebhookSecret: undefined }, /^problem Payments: Stripe needs both/],
    [{ discordToken: `${TOKEN}x`, discordApi: discord.api }, /^problem Discord/],
  ]) {
    expect
      .soft(await faultsOf({ ...plain, ...change }), JSON.stringify(change))
      .toEqual(only(...expected));
  }
  expect(stripe.requests.filter(({ method }) => method !== "GET").map(({ path }) => path)).toEqual([
    "/v1/checkout/sessions",
    "/v1/checkout/sessions/cs_1/expire",
  ]);
  stripe.isActivated = false;
  expect(await faultsOf({ ...plain, ...paid })).toEqual(
    only(/^problem Stripe: .*refuses a checkout: .*cannot make charges/),
  );
  stripe.intercept = () => [500, { error: { message: `No luck with ${paid.stripeSecretKey}` } }];
  expect(await faultsOf({ ...plain, ...paid })).toEqual(
    only(/^problem Stripe: It gave no answer.*\[hidden]/),
  );
  expect(await faultsOf(plain, Date.now() + 3 * DAY)).toEqual(only(/^warning Backups: The newest/));

  chmodSync(data, 0o755);
  truncateSync(backup, 100);
  await rawSql(
    { data },
    `update install set value = replace(value, 'publicKey":"B', 'publicKey":"C')`,
  );
  expect(await faultsOf(plain)).toEqual(
    only(/^warning Data folder: Other users/, /^problem Backups: .*damaged/, /^problem Push/),
  );
  await rawSql({ data }, "insert into guildhall_migrations values (999)");
  expect((await faultsOf(plain))[0]).toMatch(/^problem Database: .*format 999/);
  const file = openSync(sqlitePath(data), "r+");
  writeSync(file, Buffer.alloc(4096, 7), 0, 4096, 4 * 4096);
  closeSync(file);
  expect((await faultsOf(plain))[0]).toMatch(/^problem Database: .*(damaged|malformed)/);
});

test.skipIf(!inject("services").postgresUrl)(
  "PostgreSQL is told apart: empty, sound, or not there",
  async () => {
    const database = await emptyDatabase("PostgreSQL");
    const about = async (settings) =>
      (await faultsOf({ ...PUBLIC, ...settings })).filter(
        (fault) => !/Backups| is off/.test(fault),
      );
    expect(await about(database)).toEqual(only(/^warning Database: .*is empty/));
    expect(await rawSql(database, "select 1 from pg_tables where schemaname = 'public'")).toEqual(
      [],
    );
    await (await openStore(database)).close();
    expect(await about(database)).toEqual([]);
    const elsewhere = database.databaseUrl.replace("/test_", "/lost_");
    expect(await about({ databaseUrl: elsewhere })).toEqual(
      only(/^problem Database: Cannot open PostgreSQL: .*does not exist/),
    );
  },
);
