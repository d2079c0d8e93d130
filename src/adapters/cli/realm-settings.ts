import type { Command } from "commander";
import { allRows, type Engine } from "../../engine/index.ts";
import { listSettings, resetSetting, setSetting } from "../../admin/settings/index.ts";
import type { SettingView } from "../../admin/settings/index.ts";
import { ask, REALM_FLAG, REASON_FLAG, reporting, type Flags, type Report } from "./reports.ts";

type OwnFlags = Flags & { all?: boolean; changed?: boolean; reason?: string };

function noteOn({ overridden, defaultText, heldBy }: SettingView): string {
  if (heldBy) return ` (off while ${heldBy} is)`;
  return overridden ? ` (set by staff; the default is ${defaultText})` : "";
}

async function list(engine: Engine, flags: OwnFlags, search: string): Promise<Report> {
  const isNarrowed = flags.all === true || flags.changed === true || search !== "";
  const data = await allRows((cursor) =>
    ask(engine, flags, listSettings, { search, overridden: flags.changed, cursor }),
  );
  const shown = data.filter(({ main, overridden }) => isNarrowed || main || overridden);
  const width = Math.max(...shown.map(({ key, text }) => key.length + text.length + 3));
  const lines = shown.map((row) => {
    const about = row.main ? row.label : row.description;
    return `${`${row.key} = ${row.text}`.padEnd(width)}  ${about}${noteOn(row)}`;
  });
  const hidden = data.length - shown.length;
  if (hidden > 0) lines.push(`There are ${hidden} more for fine tuning; search, or add --all.`);
  return { json: { data }, text: lines.join("\n") || "No setting matches." };
}

const reportOf = (row: SettingView): Report => ({
  json: row,
  text: `${row.key} = ${row.text}${noteOn(row)}`,
});

export function addSettingCommands(program: Command): void {
  const settings = program
    .command("settings")
    .description("list and change a realm's settings, with no restart");
  const add = (usage: string, about: string, isDefault = false): Command =>
    settings
      .command(usage, { isDefault })
      .description(about)
      .option(...REALM_FLAG);

  const listing = add("list [words...]", "list the main settings, or those that match", true)
    .option("--all", "list the fine tuning too")
    .option("--changed", "list only what staff have set");
  reporting(listing, (engine, flags) => list(engine, flags, listing.args.join(" ")));

  const setting = add("set <key> <value...>", "set a value, such as 6h, 1,000 or off");
  reporting(setting.option(...REASON_FLAG), async (engine, flags: OwnFlags, key) => {
    const input = { key, value: setting.args.slice(1).join(" "), reason: flags.reason };
    return reportOf(await ask(engine, flags, setSetting, input));
  });

  reporting(
    add("reset <key>", "go back to the content's own value").option(...REASON_FLAG),
    async (engine, flags: OwnFlags, key) =>
      reportOf(await ask(engine, flags, resetSetting, { key, reason: flags.reason })),
  );
}
