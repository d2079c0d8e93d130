import type { Command } from "commander";
import type { Audit, Engine } from "../../engine/index.ts";
import { describeMissing } from "./plans.ts";
import { printable } from "./printable.ts";
import { knownRealms, reporting, type Report } from "./reports.ts";

function describeDefinitions(realm: string, definitions: Audit["definitions"]): string[] {
  return Object.entries(definitions).flatMap(([state, listed]) => {
    const names = listed.map(
      (each) =>
        `${each.section}.${each.id}${"holders" in each ? ` (held by ${each.holders})` : ""}`,
    );
    return names.length > 0 ? `${realm}: ${state} definitions: ${names.join(", ")}` : [];
  });
}

export async function audit(engine: Engine, only: string | undefined): Promise<Report> {
  const audits = new Map<string, Audit>();
  for (const realm of await knownRealms(engine, only)) audits.set(realm, await engine.audit(realm));
  const gather = <T>(listOf: (audit: Audit) => T[]): (T & { realm: string })[] =>
    [...audits].flatMap(([realm, each]) => listOf(each).map((found) => ({ realm, ...found })));

  const problems = gather((each) => each.problems);
  const definitions = {
    missing: gather((each) => each.definitions.missing),
    malformed: gather((each) => each.definitions.malformed),
    retired: gather((each) => each.definitions.retired),
  };
  const ok = problems.length === 0;
  const unchecked = [...new Set([...audits.values()].flatMap((each) => each.unchecked ?? []))];
  const verdict = ok ? "The audit is clean." : "The audit found problems.";
  const lines = [
    ...problems.map(({ realm, code, detail }) => `${realm}: ${code}: ${detail}`),
    ...[...audits].flatMap(([realm, each]) => describeDefinitions(realm, each.definitions)),
    ...(unchecked.length > 0 ? [`Not everything was checked. ${describeMissing(unchecked)}`] : []),
    `${verdict} Realms checked: ${[...audits.keys()].join(", ") || "none"}.`,
  ];
  const text = lines.map(printable).join("\n");
  return {
    json: { ok, problems, definitions, ...(unchecked.length > 0 && { unchecked }) },
    text,
    failed: !ok,
  };
}

export function addAuditCommand(program: Command): void {
  reporting(
    program
      .command("audit")
      .description("check the ledger, progression and open games; exit 1 on a problem")
      .option("--realm <id>", "check one realm instead of all"),
    (engine, { realm }) => audit(engine, realm),
  );
}
