import { existsSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Option, type Command } from "commander";
import { stringify } from "yaml";
import { builtInGames } from "../../features.ts";
import { EXAMPLE, SCHEMA_FILE } from "../content-file/example.ts";
import { ContentFileError, describeMistake, readContentFile } from "../content-file/index.ts";
import { compileContent, contentJsonSchema, DEFAULT_REALM } from "../../engine/index.ts";
import { inEveryLocale, sourceOf, type Engine, type Proposal } from "../../engine/index.ts";
import { knownFeatures } from "../../guildhall.ts";
import { phrasebookOf } from "../../i18n/index.ts";
import { boundCheating, sayCheating } from "../../proofs/index.ts";
import { sqlitePath } from "../store/index.ts";
import { contentOptionsOf, DEFAULT_CONTENT, findFile, pluginsOf } from "./content-options.ts";
import { TYPES_FILE, writeTypes } from "./content-types.ts";
import { copyGame } from "./game-scaffold.ts";
import { findStrayLabels, webLabels } from "./labels.ts";
import { describeApplied, describePlan, describeRefusal, progressLine } from "./plans.ts";
import { initPlugin } from "./plugin-scaffold.ts";
import { JSON_FLAG, knownRealms, print, STORE_SETTINGS, withEngine } from "./reports.ts";
import type { Flags, Report } from "./reports.ts";
import { DEFAULT_STATIC, readSettings, splitList, UsageError, withSettings } from "./settings.ts";

async function init(file = DEFAULT_CONTENT): Promise<Report> {
  if (!/\.ya?ml$/i.test(file)) throw new UsageError("The example is YAML; name a .yaml file.");
  const schema = join(dirname(file), SCHEMA_FILE);
  const created = !existsSync(file);
  const features = knownFeatures(await pluginsOf(file));
  try {
    writeFileSync(schema, `${JSON.stringify(contentJsonSchema(features), null, 2)}\n`);
    const games = builtInGames.map(([name]) => name).join(", ");
    if (created) writeFileSync(file, EXAMPLE.replace("GAMES", games), { flag: "wx" });
  } catch (error) {
    throw new UsageError(`Cannot write beside ${file}: ${(error as Error).message}.`);
  }
  const serve = `guildhall serve${file === DEFAULT_CONTENT ? "" : ` --content ${file}`}`;
  const text = created
    ? `Wrote ${file}, and ${schema} for your editor. "${serve}" runs it.`
    : `${file} exists, and was left as it is. ${schema} is up to date.`;
  return { json: { file, schema, created }, text };
}

async function initGame(file: string | undefined): Promise<Report> {
  if (file !== undefined)
    throw new UsageError("--game writes into the present folder; name no file.");
  copyGame();
  const { json } = await init();
  const text = `Wrote Lantern Deep: its economy in ${DEFAULT_CONTENT}, and its pages in ${DEFAULT_STATIC}.
"guildhall serve" runs it, and prints where to play.`;
  return { json: { ...(json as object), created: true, folder: DEFAULT_STATIC }, text };
}

async function check(named: string | undefined, asJson = false): Promise<Report> {
  const file = findFile(named) ?? DEFAULT_CONTENT;
  try {
    const { own, content, plugins, warnings: found } = await readContentFile(file, knownFeatures);
    const counts = Object.entries(own)
      .filter(([section]) => section !== "features")
      .map(([section, definitions]) =>
        section === "market" ? "a market" : `${section} ${Object.keys(definitions ?? {}).length}`,
      );
    const features = content.features.filter(({ optional }) => optional).map(({ id }) => id);
    const warnings = [
      ...found.map((each) => describeMistake(file, each)),
      ...findStrayLabels(content),
    ];
    const cheating = await boundCheating(content);
    const lines = [
      `${file} is sound.`,
      `Declared: ${counts.join(", ") || "nothing"}.`,
      `Optional features: ${features.join(", ") || "none"}.`,
      ...(plugins.length > 0 ? [`From plugins: ${plugins.map(({ id }) => id).join(", ")}.`] : []),
      ...(cheating ? sayCheating(cheating) : []),
      ...warnings.map((warning) => `Warning: ${warning}`),
    ];
    return { json: { ok: true, file, mistakes: [], warnings, cheating }, text: lines.join("\n") };
  } catch (error) {
    if (!asJson || !(error instanceof ContentFileError)) throw error;
    process.exitCode = 2;
    return { json: { ok: false, file, mistakes: error.mistakes }, text: error.message };
  }
}

/** Everything that a file can override, as it stands with the file laid over it. */
async function show(named: string | undefined): Promise<Report> {
  const { content: own = {}, features: plugins } = await contentOptionsOf(named);
  const known = knownFeatures(plugins);
  const content = compileContent(known, own);
  const { features, merged } = sourceOf(known, own);
  const translations = inEveryLocale(
    (each) => phrasebookOf(content.features, content, each).messages,
  );
  const english = Object.fromEntries(webLabels().map((label) => [label, label]));
  const labels = { ...content.labels, en: { ...english, ...content.labels.en } };
  const json = { features, ...merged, translations, labels };
  return { json, text: stringify(json, { aliasDuplicateObjects: false, lineWidth: 0 }).trimEnd() };
}

type ChangeFlags = Flags & { remove?: string[] };

async function proposeAll(
  engine: Engine,
  { realm: only, remove = [] }: ChangeFlags,
): Promise<Proposal[]> {
  const proposals: Proposal[] = [];
  // `default` comes first, since a realm whose content differs from it no longer follows the file.
  const isLater = (realm: string): number => Number(realm !== DEFAULT_REALM);
  for (const realm of (await knownRealms(engine, only)).sort((a, b) => isLater(a) - isLater(b))) {
    if (only === undefined && (await engine.contents.hasOwnContent(realm))) {
      console.error(`The realm ${realm} keeps its own content. "--realm ${realm}" changes that.`);
    } else proposals.push(await engine.contents.propose(realm));
  }
  const stray = remove.find((id) => !proposals.some(({ removing }) => removing.includes(id)));
  if (stray === undefined) return proposals;
  throw new UsageError(
    engine.features.some(({ id }) => id === stray)
      ? `The feature ${stray} is loaded. Take a plugin out of plugins first, and a built-in feature out of features.`
      : `There is no feature "${stray}" to remove. "guildhall plan" names those that are not loaded.`,
  );
}

const NO_REALM_YET: Report = {
  json: { realms: [] },
  text: 'There is no realm yet. "guildhall serve" starts one with this content.',
};

async function plan(engine: Engine, flags: ChangeFlags): Promise<Report> {
  const plans = (await proposeAll(engine, flags)).map((proposal) => proposal.plan);
  if (plans.length === 0) return NO_REALM_YET;
  const failed = plans.some(({ refused }) => refused.length > 0);
  const command = flags.remove && `guildhall apply --remove ${flags.remove.join(",")}`;
  const text = plans.map((each) => describePlan(each, command)).join("\n\n");
  return { json: { realms: plans }, text, failed };
}

async function apply(engine: Engine, flags: ChangeFlags): Promise<Report> {
  if ((await engine.store.realms()).length === 0) await engine.openRealm(DEFAULT_REALM);
  // Every realm is planned first, so that a refusal in one leaves them all as they were.
  const proposals = await proposeAll(engine, flags);
  const refused = proposals.filter((proposal) => proposal.plan.refused.length > 0);
  if (refused.length > 0) {
    const reasons = refused.map(({ plan }) => `Realm ${plan.realm}:\n${describeRefusal(plan)}`);
    throw new UsageError(`Nothing was applied.\n${reasons.join("\n")}`);
  }
  const realms = [];
  for (const proposal of proposals) {
    realms.push(await engine.contents.apply(proposal, progressLine(proposal.plan.realm)));
  }
  return { json: { realms }, text: realms.map(describeApplied).join("\n") };
}

/** Makes a command about the content file, which its argument or else the setting names. */
function onContent(
  command: Command,
  make: (file: string | undefined, flags: Flags) => Promise<Report> | Report,
): void {
  withSettings(command.argument("[file]"), ["content"])
    .option(...JSON_FLAG)
    .action(async (file: string | undefined, flags: Flags) =>
      print(await make(file ?? readSettings(["content"], flags).content, flags), flags),
    );
}

/** Makes a command that sets the content file against the database. */
function changing(command: Command, make: typeof plan, withoutDatabase?: Report): void {
  withSettings(command, STORE_SETTINGS)
    .option("--realm <id>", "one realm instead of all")
    .option(
      "--remove <ids>",
      "features that are no longer loaded, to take out for good",
      (ids, earlier: string[] = []) => [...earlier, ...splitList(ids)],
    );
  onContent(command, async (file, flags: ChangeFlags) => {
    const options = { ...(await contentOptionsOf(file)), ...readSettings(STORE_SETTINGS, flags) };
    const exists = options.databaseUrl !== undefined || existsSync(sqlitePath(options.data));
    if (!exists && withoutDatabase) return withoutDatabase;
    return withEngine({ ...options, removeFeatures: flags.remove }, (engine) =>
      make(engine, flags),
    );
  });
}

export function addContentCommands(program: Command): void {
  const add = (name: string, about: string): Command => program.command(name).description(about);
  onContent(
    add("init", "write an example content file")
      .option("--plugin <name>", "write a small plugin instead, in a folder of that name")
      .addOption(
        new Option("--game", "write a whole browser game that needs no other server").conflicts(
          "plugin",
        ),
      ),
    (file, { plugin, game }: Flags & { plugin?: string; game?: boolean }) => {
      if (plugin !== undefined) return initPlugin(plugin);
      return game ? initGame(file) : init(file);
    },
  );
  onContent(
    add("types", "write TypeScript types of the content's ids, for the client").option(
      "--out <file>",
      `where to write them; by default ${TYPES_FILE} beside the content file`,
    ),
    (file, { out }: Flags & { out?: string }) => writeTypes(file, out),
  );
  onContent(add("check", "report each mistake in the content file"), (file, { json }) =>
    check(file, json),
  );
  onContent(add("show", "print every name and setting that the file can override"), show);
  changing(
    add("plan", "show what the content file would change; writes nothing"),
    plan,
    NO_REALM_YET,
  );
  changing(add("apply", "carry the plan out, beside live traffic"), apply);
}
