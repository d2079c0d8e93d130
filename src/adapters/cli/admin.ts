import { parseArgs } from "node:util";
import { Option, type Command } from "commander";
import { stringify } from "yaml";
import { z } from "zod";
import { DEFAULT_REALM } from "../../engine/index.ts";
import type { Engine, Envelope, Feature, Operation } from "../../engine/index.ts";
import { adjustBalance } from "../../admin/staff/index.ts";
import { knownFeatures } from "../../guildhall.ts";
import { parseAmount } from "../../i18n/index.ts";
import { pluginsOf } from "./content-options.ts";
import { ask, ENGINE_SETTINGS, REALM_FLAG, reporting, type Flags, type Report } from "./reports.ts";
import { readSettings } from "./settings.ts";
import { playerCalled } from "./staff.ts";

type Fields = Record<string, unknown>;

const SHORTHANDS = {
  give: "Gives a player currency.",
  take: "Takes currency from a player.",
  set: "Sets a player's balance.",
};

const dashed = (name: string): string => name.replace(/_|(?=[A-Z])/g, "-").toLowerCase();

const fieldsOf = (operation: Operation): [string, z.ZodType][] =>
  Object.entries<z.ZodType>(operation.input.shape);

const isForPlayer = ({ route }: Operation): boolean => route?.includes("{id}") ?? false;

/** A field that is called like a flag of every command is given as `--input-data` or the like. */
const flagFor = (field: string): string =>
  [...ENGINE_SETTINGS, "realm", "json", "help"].includes(field)
    ? `input-${dashed(field)}`
    : dashed(field);

/** A file has commands of its own, such as `import`. */
const isOffered = (operation: Operation): boolean =>
  operation.access === "staff" &&
  operation.route !== undefined &&
  !(operation.kind === "effect" && (operation.upload ?? operation.file));

/** A flag is text if its field takes text, and otherwise an amount such as `2.5k`, or JSON. */
function valueOf(schema: z.ZodType, text: string): unknown {
  if (schema.safeParse(text).success) return text;
  try {
    return JSON.parse(text);
  } catch {
    const amount = parseAmount(text);
    return typeof amount === "number" && schema.safeParse(amount).success ? amount : text;
  }
}

async function run(
  engine: Engine,
  flags: Flags & Partial<Record<string, unknown>>,
  { operation, fixed, who }: { operation: Operation; fixed: Fields; who: string },
): Promise<Report> {
  const given = fieldsOf(operation).flatMap(([name, schema]) => {
    const text = flags[new Option(`--${flagFor(name)}`).attributeName()];
    return typeof text === "string" ? [[name, valueOf(schema, text)] as const] : [];
  });
  const input = { ...Object.fromEntries(given), ...fixed };
  const player = isForPlayer(operation) ? await playerCalled(engine, flags, who) : undefined;
  const reply = await ask(engine, flags, operation, input, player?.id);
  if (operation.route?.startsWith("GET ")) return { json: reply, text: stringify(reply).trim() };

  // No server may be running to take up a job that it began.
  await engine.jobs.finishAll(flags.realm ?? DEFAULT_REALM);
  const result = operation.kind === "command" ? (reply as Envelope).result : reply;
  const details = stringify(result).trim();
  return { json: result, text: details === "{}" ? "Done." : `Done.\n${details}` };
}

const hintFor = (name: string, schema: z.ZodType): string =>
  schema instanceof z.ZodEnum ? schema.options.join(", ") : `the ${dashed(name)}`;

function offer(command: Command, operation: Operation, fixed: Fields = {}): void {
  if (isForPlayer(operation)) command.argument("<player>", "an id or a name");
  for (const [name, schema] of fieldsOf(operation)) {
    if (name in fixed) continue;
    const add = schema.safeParse(undefined).success ? "option" : "requiredOption";
    command[add](`--${flagFor(name)} <value>`, schema.description ?? hintFor(name, schema));
  }
  command.option(...REALM_FLAG);
  reporting(command, (engine, flags, who) => run(engine, flags, { operation, fixed, who }));
}

/** One command for each staff operation, made from its declaration. */
export function addAdminCommands(program: Command): void {
  const admin = program.command("admin").description("do anything that staff can do");
  for (const [mode, about] of Object.entries(SHORTHANDS)) {
    offer(admin.command(mode).description(about), adjustBalance, { mode });
  }
  function offerAll(features: readonly Feature[]): void {
    for (const operation of features
      .flatMap(({ operations = [] }) => operations)
      .filter(isOffered)) {
      const name = dashed(operation.name);
      const free = name in SHORTHANDS ? `${name}-operation` : name;
      offer(admin.command(free).description(operation.summary), operation);
    }
  }
  offerAll(knownFeatures());

  // The plugins' commands must exist before the arguments are parsed, so `--content` is read early.
  program.hook("preSubcommand", async ({ args }, command) => {
    if (command !== admin) return;
    const { values } = parseArgs({ args, strict: false, options: { content: { type: "string" } } });
    const content = typeof values.content === "string" ? values.content : undefined;
    offerAll(await pluginsOf(readSettings(["content"], { content }).content));
  });
}
