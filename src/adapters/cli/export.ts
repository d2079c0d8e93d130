import { open, rm } from "node:fs/promises";
import { Argument, Option, type Command } from "commander";
import { DEFAULT_REALM, type Engine } from "../../engine/index.ts";
import { EXPORT_FORMATS, exportRealm, EXPORTS } from "../../admin/import-export/index.ts";
import type { ExportOptions } from "../../admin/import-export/index.ts";
import { knownRealms, ENGINE_SETTINGS, toStandardOutput, withStoredEngine } from "./reports.ts";
import { UsageError, withSettings } from "./settings.ts";

type Flags = { output?: string; json?: boolean; realm: string } & Partial<ExportOptions>;

async function toFile(engine: Engine, options: ExportOptions, file: string): Promise<void> {
  const unwritable = (error: NodeJS.ErrnoException): never => {
    const cause = error.code === "EEXIST" ? "it exists already" : error.message;
    throw new UsageError(`Cannot write ${file}: ${cause}.`);
  };
  const handle = await open(file, "wx").catch(unwritable);
  const write = (text: string): Promise<void> => handle.appendFile(text).catch(unwritable);
  try {
    const writing = exportRealm(engine, { ...options, forSpreadsheet: true }, write);
    const rows = await writing.finally(() => handle.close());
    console.log(`Wrote ${file}: ${rows.toLocaleString("en")} rows.`);
  } catch (error) {
    await rm(file);
    throw error;
  }
}

export function addExportCommand(program: Command): void {
  withSettings(program.command("export"), ENGINE_SETTINGS)
    .description("write balances or the ledger as CSV or JSON lines")
    .addArgument(new Argument("[what]").choices(EXPORTS).default("balances"))
    .addOption(
      new Option("--format <name>", "by default csv, or as the file's name ends").choices(
        EXPORT_FORMATS,
      ),
    )
    .option("--json", "the same as --format jsonl")
    .option("-o, --output <file>", "a new file to write, instead of standard output")
    .option("--currency <id>", "one currency instead of all")
    .option("--realm <id>", "the realm", DEFAULT_REALM)
    .action(async (what: ExportOptions["what"], flags: Flags) => {
      const { realm, currency, output, json } = flags;
      const format =
        flags.format ?? (json || /\.(nd)?jsonl?$/i.test(output ?? "") ? "jsonl" : "csv");
      const options = { realm, currency, what, format };
      await withStoredEngine(flags, async (engine) => {
        await knownRealms(engine, realm);
        const known = [...(await engine.content(realm)).currencies.keys()];
        if (currency !== undefined && !known.includes(currency)) {
          throw new UsageError(
            `There is no currency "${currency}". The currencies are: ${known.join(", ")}.`,
          );
        }
        await (output
          ? toFile(engine, options, output)
          : exportRealm(engine, options, toStandardOutput()));
      });
    });
}
