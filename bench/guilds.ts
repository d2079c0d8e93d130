// Twenty new players grow a guild through real commands, with the default settings, a seeded
// generator and no grants. Run it with `npx tsx bench/guilds.ts [seed]`.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { DemoPlayer } from "guildhall/sdk";
import { demoPlayer } from "../src/adapters/cli/demo/player.ts";
import { DAY, HOUR, SECOND, seededRandom } from "../src/engine/index.ts";
import { createGuildhall } from "../src/guildhall.ts";

const MEMBERS = 20;
const MOST_DAYS = 120;
/** Each member's day: this many visits, hours apart, each with an attack, hunts and battles. */
const VISITS = 4;
const TURNS_PER_VISIT = 4;
/** A member gives the bank what they hold beyond this. */
const POCKET_MONEY = 1000;
/** A member buys each of these as soon as they can. */
const WEAPONS = ["scimitar", "storm_hammer", "sky_blade"];
/** The leader counts on this share of the damage that the last raid suggests. */
const CAUTION = 0.8;

const seed = Number(process.argv[2] ?? 1);
const start = Date.parse("2030-01-01T00:00:00Z");
let now = start;
const data = mkdtempSync(join(tmpdir(), "guildhall-bench-"));
const hall = await createGuildhall({ data, now: () => now, random: seededRandom(seed) });
const members = Array.from({ length: MEMBERS }, (_, index) => demoPlayer(hall, `p${index}`));
const leader = members[0] as DemoPlayer;
const everyone = (script: (member: DemoPlayer) => Promise<unknown>): Promise<unknown> =>
  Promise.all(members.map(script));

let guild: string | undefined;
/** By boss. `attacks` is what the last win took. */
const tallies = new Map<
  string,
  { firstWin?: number; won: number; lost: number; attacks: number }
>();
let damagePerAttack = 100;

async function adventure(): Promise<void> {
  for (let turn = 0; turn < TURNS_PER_VISIT; turn++, now += 15 * SECOND) {
    await everyone((member) => member.attempt("POST /v1/players/{id}/hunts", {}));
    await everyone((member) => member.attempt("POST /v1/players/{id}/battles", {}));
  }
}

async function doChores(member: DemoPlayer): Promise<void> {
  await member.attempt("POST /v1/players/{id}/lootboxes", {});
  for (const item of WEAPONS) await member.attempt("POST /v1/players/{id}/purchases", { item });
  await member.attempt("POST /v1/players/{id}/best-team", {});
  await member.attempt("POST /v1/players/{id}/animal-sales", { duplicates: true });
  const daily = await member.attempt("POST /v1/players/{id}/daily", {});
  if (guild === undefined) return;
  await member.attempt("POST /v1/players/{id}/guild/requests", { guild });
  const amount = (daily?.balances.coins ?? 0) - POCKET_MONEY;
  if (amount > 0) await member.attempt("POST /v1/players/{id}/guild/deposits", { amount });
}

/** One raid a day, against the strongest boss that the guild can pay for and expects to beat. */
async function startRaid(id: string): Promise<string | undefined> {
  const { bosses } = await hall.call("GET /v1/guild-rules", {});
  const { bank } = await hall.call("GET /v1/guilds/{guild}", { guild: id });
  const reach = CAUTION * damagePerAttack * MEMBERS * VISITS;
  const boss = bosses.findLast(({ cost, health }) => cost <= bank && health <= reach)?.id;
  return boss && (await leader.attempt("POST /v1/players/{id}/guild/raids", { boss })) && boss;
}

async function recordRaid(id: string, day: number): Promise<void> {
  const { raid } = await hall.call("GET /v1/guilds/{guild}", { guild: id });
  if (!raid) return;
  const attacks = raid.attackers.reduce((sum, each) => sum + each.attacks, 0);
  damagePerAttack = (raid.boss.health - raid.health) / attacks;
  const tally = tallies.get(raid.boss.id) ?? { won: 0, lost: 0, attacks: 0 };
  if (raid.status !== "won") tally.lost++;
  else Object.assign(tally, { firstWin: tally.firstWin ?? day, won: tally.won + 1, attacks });
  tallies.set(raid.boss.id, tally);
}

/** The day on which each achievement was earned. */
async function readEarned(id: string): Promise<Record<string, number | undefined>> {
  const { data: all } = await hall.call("GET /v1/guilds/{guild}/achievements", { guild: id });
  const dayOf = (at: string): number => Math.floor((Date.parse(at) - start) / DAY) + 1;
  return Object.fromEntries(all.map((a) => [a.id, a.unlockedAt ? dayOf(a.unlockedAt) : undefined]));
}

try {
  await everyone((member) => member.attempt("PUT /v1/players/{id}", { name: member.id }));
  let earned: Record<string, number | undefined> = { founded: undefined };
  for (let day = 1; day <= MOST_DAYS && Object.values(earned).includes(undefined); day++) {
    now = start + (day - 1) * DAY;
    await hall.engine.fireTimers();
    const founding = { name: "The Simulated", open: true };
    guild ??= (await leader.attempt("POST /v1/players/{id}/guild", founding))?.result.id;
    await everyone(doChores);
    const boss = guild && (await startRaid(guild));
    for (let visit = 0; visit < VISITS; visit++, now += 4 * HOUR) {
      await everyone((member) => member.attempt("POST /v1/players/{id}/guild/attacks", {}));
      await adventure();
    }
    if (guild && boss) await recordRaid(guild, day);
    if (guild) earned = await readEarned(guild);
  }

  const { bosses } = await hall.call("GET /v1/guild-rules", {});
  console.table(
    bosses.map(({ id, purse }) => {
      const tally = tallies.get(id);
      return { id, ...tally, coinsPerAttack: tally?.attacks && Math.round(purse / tally.attacks) };
    }),
  );
  console.table(Object.entries(earned).map(([id, day]) => ({ id, day })));
  const { ok } = await hall.engine.audit("default");
  if (!ok || Object.values(earned).includes(undefined)) process.exitCode = 1;
} finally {
  await hall.close();
  rmSync(data, { recursive: true, force: true });
}
