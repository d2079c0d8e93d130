import type { Command } from "commander";
import type { Engine } from "../../../engine/index.ts";
import { openEngine } from "../../../guildhall.ts";
import { pluginsOf } from "../content-options.ts";
import { concealer } from "../log/secrets.ts";
import { printable } from "../printable.ts";
import { JSON_FLAG, print, type Flags, type Report } from "../reports.ts";
import { ALL_SETTINGS, readSettings, secretsIn, withSettings, type Settings } from "../settings.ts";
import { checkContent, checkPlugins, checkTimeZones } from "./content.ts";
import { about, type Finding } from "./finding.ts";
import { checkClock, checkTimers } from "./schedule.ts";
import { checkPayments, checkPublicUrl, checkPush } from "./services.ts";
import { checkSignIn } from "./sign-in.ts";
import { checkBackups, checkDatabase, checkDataFolder } from "./storage.ts";
import { checkWebhooks } from "./webhooks.ts";

type Check = () => Promise<Finding[]> | Finding[];

async function checkBot(settings: Settings, engine: Engine | undefined): Promise<Finding[]> {
  const { discordToken: token, discordApi: api, discordDotCommands: dotCommands } = settings;
  const { ok, warning } = about("Discord");
  if (token === undefined) return [ok("DISCORD_TOKEN is not set, so no bot runs.")];
  if (!engine) {
    return [
      warning("It is not checked without a database.", "See to the database, and run this again."),
    ];
  }
  // The client of Discord is slow to load.
  const { checkDiscord } = await import("./discord.ts");
  return checkDiscord(engine, { token, api, dotCommands });
}

/** One check that fails must not cost the owner the others. */
async function run([subject, check]: [string, Check]): Promise<Finding[]> {
  try {
    return await check();
  } catch (error) {
    const detail = `The check could not finish: ${(error as Error).message}.`;
    return [about(subject).problem(detail, 'Mend that; "guildhall audit" may say more.')];
  }
}

async function examine(settings: Settings, now: number): Promise<Finding[]> {
  const { findings, usable } = await checkDatabase(settings);
  const { data, databaseUrl } = settings;
  // A plugin that fails to load is reported with the content.
  const features = await pluginsOf(settings.content).catch(() => []);
  const engine = usable
    ? await openEngine({ data, databaseUrl, features, keepContent: true })
    : undefined;
  const checks: Record<string, Check> = {
    "Data folder": () => checkDataFolder(settings),
    Backups: () => checkBackups(settings, now),
    Content: () => checkContent(settings, engine),
    Plugins: () => (engine ? checkPlugins(engine) : []),
    "Time zone": () => (engine ? checkTimeZones(engine) : []),
    "Public URL": () => checkPublicUrl(settings),
    Discord: () => checkBot(settings, engine),
    "Sign-in": () => checkSignIn(settings),
    Payments: () => checkPayments(settings),
    Push: () => (engine ? checkPush(settings, engine) : []),
    Clock: () => (engine ? checkClock(engine, now) : []),
    Timers: () => (engine ? checkTimers(engine) : []),
    Webhooks: () => (engine ? checkWebhooks(engine, now) : []),
  };
  const others = await Promise.all(Object.entries(checks).map(run));
  await engine?.close();
  return [...findings, ...others.flat()];
}

const counted = (count: number, what: string): string =>
  `${count || "no"} ${what}${count === 1 ? "" : "s"}`;

/** Checks the set-up that `serve` would run with. It creates and migrates nothing. */
export async function doctor(settings: Settings, now = Date.now()): Promise<Report> {
  const conceal = concealer(secretsIn(settings));
  const findings = (await examine(settings, now)).map((finding) => ({
    ...finding,
    detail: conceal(finding.detail),
  }));
  const count = (wanted: Finding["status"]): number =>
    findings.filter(({ status }) => status === wanted).length;
  const lines = findings.flatMap(({ status, subject, detail, fix }) => [
    `${status.padEnd(8)} ${subject}: ${detail}`,
    ...(fix === undefined ? [] : [`${"".padEnd(8)} Fix: ${fix}`]),
  ]);
  const summary = `Found ${counted(count("problem"), "problem")} and ${counted(count("warning"), "warning")}.`;
  const failed = count("problem") > 0;
  const text = [...lines.map(printable), "", summary].join("\n");
  return { json: { ok: !failed, findings }, text, failed };
}

export function addDoctorCommand(program: Command): void {
  withSettings(program.command("doctor"), ALL_SETTINGS)
    .description("check the set-up, and say how to mend it; exit 1 on a problem")
    .option(...JSON_FLAG)
    .action(async (flags: Flags) => print(await doctor(readSettings(ALL_SETTINGS, flags)), flags));
}
