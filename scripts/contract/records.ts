import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** The first release's record is in this folder, and each later one in a folder inside it. */
const FOLDER = "contract";

/** Every recorded file of that name. */
export const recordsOf = (file: string): string[] =>
  ["", ...readdirSync(FOLDER)].map((name) => join(FOLDER, name, file)).filter(existsSync);

/** Where a new record's file goes. Exits if it is there already, since a record is never rewritten. */
export function newRecord(name: string | undefined, file: string): string {
  const path = join(FOLDER, name ?? "", file);
  if (name === undefined || existsSync(path)) {
    console.error(`${path} is recorded, and stays as it is. Name a new record, such as "-- 0.3".`);
    process.exit(2);
  }
  mkdirSync(join(FOLDER, name), { recursive: true });
  return path;
}
