// Compares the HTTP API, its refusals, the socket, the library and the command line with every
// record in contract/. With "--write NAME" it adds a record of them, if they break none.
import { readFileSync, writeFileSync } from "node:fs";
import ts from "typescript";
import { VERSION } from "../../src/adapters/cli/package.ts";
import { program } from "../../src/adapters/cli/program.ts";
import { knownFeatures } from "../../src/guildhall.ts";
import { describeApi } from "../../src/adapters/http/openapi.ts";
import { problemOf } from "../../src/adapters/http/problems.ts";
import { Refusal } from "../../src/engine/index.ts";
import type { Translator } from "../../src/i18n/index.ts";
import { commandBreaks, describeCommands } from "./cli.ts";
import { httpBreaks, type OpenApi } from "./http.ts";
import { jsonByLines } from "./json.ts";
import { describeLibrary, libraryBreaks } from "./library.ts";
import { newRecord, recordsOf } from "./records.ts";
import { describeRefusals, refusalBreaks } from "./refusals.ts";
import { describeSocket, socketBreaks } from "./socket.ts";
import { serverProgram } from "./source.ts";
import { describeStoredNames, storedNameBreaks } from "./stored-names.ts";

/** The present state of each file of a record. */
const texts = new Map<string, string>();

function hold<T>(
  file: string,
  now: T,
  breaksOf: (before: T, after: T) => string[],
  depth: number,
): string[] {
  const text = jsonByLines(now, depth);
  texts.set(file, text);
  return recordsOf(file).flatMap((record) =>
    breaksOf(JSON.parse(readFileSync(record, "utf8")) as T, JSON.parse(text) as T).map(
      (each) => `${record}: ${each}`,
    ),
  );
}

const manifest = JSON.parse(readFileSync("package.json", "utf8")) as {
  exports: Record<string, { types?: string }>;
};
const entries = Object.entries(manifest.exports).flatMap(([path, { types }]) =>
  types && !path.includes("*") ? [[path.replace(".", "guildhall"), types] as const] : [],
);
const library = describeLibrary(Object.fromEntries(entries), {
  strict: true,
  lib: ["lib.es2024.d.ts"],
  module: ts.ModuleKind.NodeNext,
  types: ["node"],
});

const server = serverProgram();
const wordless = { refusal: () => "" } as unknown as Translator;
const statusOf = (code: string): number => problemOf(new Refusal(code), wordless).status;

const breaks = [
  ...hold("openapi.json", describeApi(knownFeatures(), VERSION) as unknown as OpenApi, httpBreaks, 4),
  ...hold("refusals.json", describeRefusals(server, statusOf), refusalBreaks, 1),
  ...hold("socket.json", describeSocket(server), socketBreaks, 3),
  ...hold("library.json", library, libraryBreaks, 4),
  ...hold("cli.json", describeCommands(program), commandBreaks, 2),
  ...storedNameBreaks(describeStoredNames(server)),
];
const [flag, name] = process.argv.slice(2);
if (breaks.length > 0) {
  console.error([...breaks, "These break programs that use Guildhall."].join("\n"));
  process.exitCode = 1;
} else if (flag === "--write") {
  for (const [file, text] of texts) writeFileSync(newRecord(name, file), text);
}
