// Compares the HTTP API, the library and the command line with what contract/ has promised.
// With --write it then records them as they are.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import ts from "typescript";
import { VERSION } from "../../src/cli/package.ts";
import { program } from "../../src/cli/program.ts";
import { knownFeatures } from "../../src/guildhall.ts";
import { describeApi } from "../../src/http/openapi.ts";
import { commandBreaks, describeCommands } from "./cli.ts";
import { httpBreaks, type OpenApi } from "./http.ts";
import { jsonByLines } from "./json.ts";
import { describeLibrary, libraryBreaks } from "./library.ts";

const isWriting = process.argv.includes("--write");

function hold<T>(
  name: string,
  now: T,
  breaksOf: (before: T, after: T) => string[],
  depth: number,
): string[] {
  const file = `contract/${name}.json`;
  const text = jsonByLines(now, depth);
  const promised = isWriting && !existsSync(file) ? text : readFileSync(file, "utf8");
  if (isWriting) writeFileSync(file, text);
  else if (text !== promised) console.log(`${file} is behind; "npm run contract" refreshes it.`);
  return breaksOf(JSON.parse(promised) as T, JSON.parse(text) as T).map(
    (each) => `${file}: ${each}`,
  );
}

const manifest = JSON.parse(readFileSync("package.json", "utf8")) as {
  exports: Record<string, { types?: string }>;
};
const entries = Object.entries(manifest.exports).flatMap(([path, { types }]) =>
  types ? [[path.replace(".", "guildhall"), types] as const] : [],
);
const library = describeLibrary(Object.fromEntries(entries), {
  strict: true,
  lib: ["lib.es2024.d.ts"],
  module: ts.ModuleKind.NodeNext,
  types: ["node"],
});

const breaks = [
  ...hold("openapi", describeApi(knownFeatures(), VERSION) as unknown as OpenApi, httpBreaks, 4),
  ...hold("library", library, libraryBreaks, 4),
  ...hold("cli", describeCommands(program), commandBreaks, 2),
];
if (breaks.length > 0) {
  const advice = isWriting
    ? "These break programs that use Guildhall, and are now recorded."
    : 'These break programs that use Guildhall. Undo them, or accept them with "npm run contract".';
  console.error([...breaks, advice].join("\n"));
  if (!isWriting) process.exitCode = 1;
}
