// Measures how well a Hokm review finds planted blunders, what it costs, and whom it keeps waiting.
// Run: npx tsx bench/review.ts [parts] [matches or seconds] [first seed]. docs/contributors/games.md has the results.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { WEB_ROOT } from "../src/adapters/cli/package.ts";
import { serve } from "../src/adapters/http/index.ts";
import { compileContent, defineTask, seededRandom, settingsOf } from "../src/engine/index.ts";
import { builtInFeatures } from "../src/features.ts";
import { FULL_MATCH, startMatch } from "../src/games/hokm/rules/match.ts";
import type { Players } from "../src/games/hokm/rules/seats.ts";
import type { think } from "../src/games/hokm/rules/strong-bot.ts";
import { sightOf } from "../src/games/hokm/rules/view.ts";
import { hokmSettings } from "../src/games/hokm/settings.ts";
import { createGuildhall } from "../src/guildhall.ts";
import { ordinary, randomMove, reviewBlunders, strong } from "./support/hokm-matches.ts";
import type { Player, Trial } from "./support/hokm-matches.ts";
import { probe, reportLatency } from "./support/probe.ts";

const [chosen, size, firstSeed] = process.argv.slice(2);
/** The review was tuned on lower seeds than these. */
const FIRST_SEED = Number(firstSeed ?? 100_000);
const samples = settingsOf(compileContent(builtInFeatures), hokmSettings).samples.strong;
const THINK = defineTask<typeof think>(
  import.meta.url,
  "../src/games/hokm/rules/strong-bot.ts",
  "think",
);

const share = (part: number, whole: number): string =>
  `${((100 * part) / whole).toFixed(1)}% (${part} of ${whole})`;

async function measure(
  what: string,
  makePlayer: () => Player,
  players: Players,
  decisive: boolean,
): Promise<void> {
  const plan = { firstSeed: FIRST_SEED, count: Number(size ?? 50), target: FULL_MATCH };
  const trials = await reviewBlunders({ ...plan, makePlayer, players, decisive });
  const sum = (of: (trial: Trial) => number): number =>
    trials.reduce((total, trial) => total + of(trial), 0);
  const count = (fact: "found" | "marked" | "harmless"): string =>
    share(
      sum((each) => Number(each[fact])),
      trials.length,
    );
  const [choices, flagged] = [sum((each) => each.choices), sum((each) => each.flagged)];
  const mean = sum((each) => each.cpuSeconds) / trials.length;
  const most = Math.max(...trials.map((each) => each.cpuSeconds));
  console.log(what);
  console.log(`  the blunder is in the top three: ${count("found")}`);
  console.log(
    `  it is called a mistake: ${count("marked")}; it cost nothing: ${count("harmless")}`,
  );
  console.log(`  other moves with a choice that are flagged: ${share(flagged, choices)}`);
  console.log(`  CPU seconds a match: mean ${mean.toFixed(2)}, most ${most.toFixed(2)}`);
}

/** Reads a player over HTTP, and asks for a bot's move, while reviews run without a pause and while none does. */
async function measureLatency(): Promise<void> {
  const seconds = Number(size ?? 5);
  const apiKey = "a-benchmark-key-of-24-or-more-characters";
  const data = mkdtempSync(join(tmpdir(), "guildhall-bench-"));
  const pace = { botMs: 0, trickMs: 0, trumpMs: 0, roundMs: 0 };
  const hall = await createGuildhall({ data, content: { settings: { hokm: { pace } } } });
  const options = { host: "127.0.0.1", port: 0, webRoot: WEB_ROOT, version: "bench", apiKey };
  const server = await serve(hall.engine, { ...options, playerRate: 0, signInRate: 0 });

  async function finishMatch(player: string): Promise<{ player: string; match: string }> {
    const as = { player };
    await hall.call("PUT /v1/players/{id}", { name: player }, as);
    let view = (await hall.call("POST /v1/players/{id}/hokm/tables", { mode: "computer" }, as))
      .result;
    while (view.match && !view.ending) {
      const move = view.match.trump ? { card: view.match.legal[0] } : { trump: "S" as const };
      const input = { table: view.id, turn: view.match.turn, ...move };
      view = (await hall.call("POST /v1/players/{id}/hokm/tables/{table}/moves", input, as)).result;
    }
    return { player, match: view.id };
  }

  const headers = { authorization: `Bearer ${apiKey}` };
  const read = async (): Promise<unknown> =>
    (await fetch(`${server.url}/v1/players/player-0`, { headers })).json();
  const { round } = startMatch(FULL_MATCH, seededRandom(1));
  const question = { sight: sightOf(round, round.hakem), samples, seed: 1 };
  const askBot = (): Promise<unknown> => hall.engine.threads.run(THINK, question);

  const played = [];
  for (let index = 0; index < 20; index++) played.push(await finishMatch(`player-${index}`));
  await Promise.all([probe(2, read), probe(2, askBot)]);
  reportLatency("API, idle", await probe(seconds, read));
  reportLatency("a bot's move, idle", await probe(seconds, askBot));

  const route = "/v1/players/{id}/hokm/matches/{match}/review";
  for (const { player, match } of played) await hall.call(`POST ${route}`, { match }, { player });
  await sleep(1000);
  reportLatency("API, reviewing", await probe(seconds, read));
  reportLatency("a bot's move, reviewing", await probe(seconds, askBot));
  const { player, match } = played.at(-1) ?? { player: "", match: "" };
  if ((await hall.call(`GET ${route}`, { match }, { player })).status === "done") {
    console.log("The reviews ended before the measuring did. Ask for fewer seconds.");
  }

  await server.close();
  await hall.close();
  rmSync(data, { recursive: true });
}

const strongBot = (): Player => strong(samples);
const careless = (): Player => (round) => randomMove(round, seededRandom(round.taken.length));

const PARTS: Record<string, () => unknown> = {
  strong: () => measure("The strong bot, and a blunder that loses a round", strongBot, 4, true),
  ordinary: () =>
    measure("The ordinary bot, and a blunder that loses a round", () => ordinary, 4, true),
  any: () => measure("The strong bot, and any textbook error", strongBot, 4, false),
  two: () =>
    measure("Two players: the strong bot, and a blunder that loses a round", strongBot, 2, true),
  random: () => measure("Random play, which has the most to review", careless, 4, true),
  latency: measureLatency,
};

for (const name of chosen?.split(",") ?? Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`The parts are ${Object.keys(PARTS).join(", ")}`);
  await part();
}
