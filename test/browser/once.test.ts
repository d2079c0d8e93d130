import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { liveOps } from "../../src/adapters/cli/demo/live-ops.ts";
import { browserTest } from "../support/browser.ts";
import { riggedRandom } from "../support/cookies.ts";
import { openBot } from "../support/discord-bot.ts";
import { openServer } from "../support/hall.ts";
import { openStall } from "../support/payments.ts";
import { frail } from "../support/strike.ts";
import { community } from "./actions/community.ts";
import { credentials } from "./actions/credentials.ts";
import { saucer, shopping } from "./actions/games.ts";
import { market } from "./actions/market.ts";
import { discord, payments } from "./actions/outside.ts";
import { staff } from "./actions/staff.ts";
import { runActions } from "./actions/troubles.ts";
import { UNLISTED } from "./actions/unlisted.ts";

async function openRigged() {
  const rig = riggedRandom();
  return { ...(await openServer({ random: rig.random, content: { settings: frail(1) } })), rig };
}

async function openWithProviders() {
  const { server, stripe, zarinpal } = await openStall();
  return { ...server, zarinpal, standIns: [stripe, zarinpal] };
}

async function openWithBot() {
  const { hall, discord, ann } = await openBot();
  await ann.slash("balance");
  return { ...hall, discord };
}

const TABLES = [
  { subject: "the Saucer", actions: saucer, open: openRigged, isLong: true },
  {
    subject: "shops, guilds and chat",
    actions: { ...shopping, ...market, ...community },
    open: () => openServer({ content: liveOps.content }),
    isLong: true,
  },
  { subject: "the staff console", actions: staff, open: openServer, isLong: true },
  { subject: "accounts", actions: credentials, open: openServer },
  { subject: "payments", actions: payments, open: openWithProviders },
  { subject: "Discord", actions: discord, open: openWithBot },
];

browserTest.for(TABLES)(
  "each action of $subject takes effect once, with a lost reply, a late one, or two tabs",
  { timeout: 600_000 },
  ({ actions, open, isLong }) => runActions(actions, open, { isLong }),
);

test("every route that the web app writes to is in a table, or is listed as needing none", () => {
  const sources = ["src", "web/src"]
    .flatMap((root) => readdirSync(root, { recursive: true }).map((name) => `${root}/${name}`))
    .filter((path) => /(^|[\\/])web[\\/].*(?<!\.test)\.tsx?$/.test(path));
  const used = sources.flatMap(
    (name) => readFileSync(name, "utf8").match(/(?<=")(POST|PUT|DELETE) \/v1\/[^"]+/g) ?? [],
  );
  const tabled = TABLES.flatMap(({ actions }) => Object.values(actions).map(({ route }) => route));
  expect(new Set([...tabled, ...UNLISTED])).toEqual(new Set(used));
});
