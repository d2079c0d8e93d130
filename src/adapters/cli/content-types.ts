// `guildhall types`: a declaration file that fills the client's `ContentIds`.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Content, EventRules } from "../../engine/index.ts";
import { knownFeatures } from "../../guildhall.ts";
import { readContentFile } from "../content-file/index.ts";
import { DEFAULT_CONTENT, findFile } from "./content-options.ts";
import type { Report } from "./reports.ts";
import { UsageError } from "./settings.ts";

export const TYPES_FILE = "guildhall-types.d.ts";
const HEADING = '// Written by "guildhall types". Run it again after a change to the content file.';

const quote = (value: unknown): string => JSON.stringify(value);
const unionOf = (values: Iterable<unknown>): string =>
  [...values].map(quote).join(" | ") || "never";

function dataOf({ fields, bounds }: EventRules): string {
  const members = Object.entries(fields).map(([name, type]) => {
    const { oneOf } = bounds[name] ?? {};
    return `${quote(name)}: ${oneOf ? unionOf(oneOf) : type.replace("integer", "number")}`;
  });
  return members.length > 0 ? `{ ${members.join("; ")} }` : "Record<string, never>";
}

function declare(content: Content): string {
  const tables = {
    currency: content.currencies,
    item: content.items,
    slot: content.slots,
    offer: content.offers,
    loot: content.loot,
    calendar: content.calendars,
    pass: content.passes,
    quest: content.quests,
    board: content.boards,
    stat: content.stats,
    achievement: content.achievements,
  };
  const ids = Object.entries(tables).map(([kind, all]) => `    ${kind}: ${unionOf(all.keys())};\n`);
  const events = [...content.eventRules]
    .filter(([type]) => content.reportable.has(type))
    .map(([type, rules]) => `      ${quote(type)}: ${dataOf(rules)};\n`);
  return `${HEADING}
import "guildhall/client";

declare module "guildhall/client" {
  interface ContentIds {
${ids.join("")}    events: {
${events.join("")}    };
  }
}
`;
}

export async function writeTypes(named: string | undefined, to?: string): Promise<Report> {
  const file = findFile(named) ?? DEFAULT_CONTENT;
  const out = to ?? join(dirname(file), TYPES_FILE);
  const text = declare((await readContentFile(file, knownFeatures)).content);
  try {
    const before = existsSync(out) ? readFileSync(out, "utf8") : "";
    if (before && !before.startsWith(HEADING)) throw new Error("it holds something else");
    writeFileSync(out, text);
  } catch (error) {
    throw new UsageError(`Cannot write ${out}: ${(error as Error).message}.`);
  }
  return { json: { file, out }, text: `Wrote ${out}. Include it in your TypeScript project.` };
}
