// `guildhall init --game`: a copy of examples/lantern, in the present folder.
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_CONTENT, findFile } from "./content-options.ts";
import { PACKAGE_ROOT } from "./package.ts";
import { DEFAULT_STATIC, UsageError } from "./settings.ts";

const TEMPLATE = join(PACKAGE_ROOT, "examples/lantern");

export function copyGame(): void {
  const names = [DEFAULT_CONTENT, DEFAULT_STATIC];
  const taken = findFile(undefined) ?? names.find((name) => existsSync(name));
  if (taken) throw new UsageError(`${taken} exists already. Run this in an empty folder.`);
  try {
    for (const name of names) cpSync(join(TEMPLATE, name), name, { recursive: true });
  } catch (error) {
    throw new UsageError(`Cannot write the game: ${(error as Error).message}.`);
  }
}
