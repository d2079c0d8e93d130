// How soon slash commands are acknowledged in a busy Discord server, during an import of levels:
// npm run build && npx tsx bench/activity.ts [seconds] [messages a second] [members]
// The built server runs in its own process, against the tests' stand-in for Discord on loopback.
import { setTimeout as sleep } from "node:timers/promises";
import { between, pick, seededRandom } from "../src/engine/index.ts";
import { API_KEY, scratchFolder, startServer } from "./support/server.ts";

const [SECONDS = 60, RATE = 200, MEMBERS = 5000] = process.argv.slice(2).map(Number);
const COMMANDS = ["rank", "balance", "work", "top"];
const COMMANDS_A_SECOND = 4;
const TARGET_MS = 1000;
const TICK_MS = 20;

interface User {
  id: string;
  username: string;
}

/** The part of the stand-in that is used here. It has no types of its own. */
interface StandIn {
  api: string;
  commands: Map<string, { name: string }[]>;
  refused: string[];
  failAfter: (route: string) => undefined;
  activity: { write(server: string, author: User): void };
  interact(fields: object): { id: string };
}

interface StandInModule {
  SERVER: string;
  TOKEN: string;
  EVERYDAY_RIGHTS: bigint;
  channelOf: (server: string) => string;
  openDiscord: (options: { atEnd: (close: () => void) => void }) => Promise<StandIn>;
}

const standIn = new URL("../test/support/discord.ts", import.meta.url).href;
const { SERVER, TOKEN, EVERYDAY_RIGHTS, channelOf, openDiscord } = (await import(
  standIn
)) as StandInModule;
const closers: (() => void)[] = [];
const discord = await openDiscord({ atEnd: (close) => closers.push(close) });
const server = await startServer({
  GUILDHALL_DATA: scratchFolder(),
  DISCORD_TOKEN: TOKEN,
  GUILDHALL_DISCORD_API: discord.api,
});
for (const key of ["activity.chat.on", "activity.work.on"]) {
  await server.client.call("PUT /v1/staff/settings/{key}", { key, value: true });
}
while (!discord.commands.get(SERVER)?.some(({ name }) => name === "work")) await sleep(100);

const random = seededRandom(1);
const users = Array.from({ length: MEMBERS }, (_, at): User => ({
  id: `9100000000${String(at).padStart(7, "0")}1`,
  username: `member${at}`,
}));

const waiting = new Map<string, { name: string; sentAt: number }>();
const waits: { name: string; ms: number }[] = [];
discord.failAfter = (route) => {
  const id = /^POST \/interactions\/(\d+)\//.exec(route)?.[1] ?? "";
  const sent = waiting.get(id);
  if (sent) waits.push({ name: sent.name, ms: performance.now() - sent.sentAt });
  waiting.delete(id);
};

function sendCommand(name: string): void {
  const sentAt = performance.now();
  const { id } = discord.interact({
    type: 2,
    guild_id: SERVER,
    channel: { id: channelOf(SERVER), type: 0 },
    member: { user: pick(random, users), roles: [], permissions: "0" },
    app_permissions: String(EVERYDAY_RIGHTS),
    data: { id: "1", name, type: 1, options: [] },
  });
  waiting.set(id, { name, sentAt });
}

async function importLevels(): Promise<number> {
  await sleep((SECONDS * 1000) / 6);
  const began = performance.now();
  const rows = users.map(({ id, username }) => `${id},${username},${between(random, 0, 90_000)}`);
  const response = await fetch(`${server.url}/v1/staff/imports?xp=true`, {
    method: "POST",
    headers: { authorization: `Bearer ${API_KEY}` },
    body: ["id,name,xp", ...rows].join("\n"),
  });
  if (!response.ok) throw new Error(await response.text());
  for (;;) {
    await sleep(200);
    const { data } = await server.client.call("GET /v1/staff/imports", {});
    if (data[0]?.status === "imported") return (performance.now() - began) / 1000;
  }
}

const importing = importLevels();
const [began, loopBefore] = [performance.now(), server.loopMs()];
const sent = { messages: 0, commands: 0 };
for (let elapsed = 0; elapsed < SECONDS; elapsed = (performance.now() - began) / 1000) {
  for (; sent.messages < elapsed * RATE; sent.messages++) {
    discord.activity.write(SERVER, pick(random, users));
  }
  for (; sent.commands < elapsed * COMMANDS_A_SECOND; sent.commands++) {
    sendCommand(COMMANDS[sent.commands % COMMANDS.length] ?? "");
  }
  await sleep(TICK_MS);
}
const busyPercent = (server.loopMs() - loopBefore) / (SECONDS * 10);
const importSeconds = await importing;
for (let left = 30; waiting.size > 0 && left > 0; left--) await sleep(100);

function summary(name?: string): Record<string, number> {
  const all = waits.filter((wait) => wait.name === (name ?? wait.name)).map(({ ms }) => ms);
  const at = (share: number): number =>
    Math.round(all.sort((a, b) => a - b)[Math.ceil(all.length * share) - 1] ?? NaN);
  return { count: all.length, "median ms": at(0.5), "p99 ms": at(0.99), "slowest ms": at(1) };
}
console.table(
  Object.fromEntries([...COMMANDS.map((name) => [`/${name}`, summary(name)]), ["all", summary()]]),
);
const late = waiting.size + waits.filter(({ ms }) => ms > TARGET_MS).length;
const { ok } = await server.client.call("GET /v1/audit", {});
console.log(`${sent.messages} messages from ${MEMBERS} members in ${SECONDS} s`);
console.log(`The import of ${MEMBERS} rows took ${importSeconds.toFixed(1)} s`);
console.log(`The server's event loop had ${busyPercent.toFixed(0)}% of a core`);
console.log(`Commands not acknowledged within ${TARGET_MS} ms: ${late} of ${sent.commands}`);
console.log(`Refused by Discord: ${discord.refused.length}. Audit: ${ok ? "clean" : "FAILED"}`);
await server.stop();
for (const close of closers) close();
if (late > 0 || !ok) process.exitCode = 1;
