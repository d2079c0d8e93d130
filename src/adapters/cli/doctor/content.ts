import { findVagueZone } from "../../content-file/doubts.ts";
import { ContentFileError, describeMistake, readContentFile } from "../../content-file/index.ts";
import { needsApproval, type Engine } from "../../../engine/index.ts";
import { knownFeatures } from "../../../guildhall.ts";
import { findFile } from "../content-options.ts";
import type { Settings } from "../settings.ts";
import { about, type Finding } from "./finding.ts";

/** The file itself, and with an engine, whether each realm runs it. */
export async function checkContent({ content }: Settings, engine?: Engine): Promise<Finding[]> {
  const { ok, warning, problem } = about("Content");
  const file = findFile(content);
  if (file === undefined) return [ok("There is no content file, so each realm keeps what it has.")];

  let own, warnings;
  try {
    ({ own, warnings } = await readContentFile(file, knownFeatures));
  } catch (error) {
    if (!(error instanceof ContentFileError)) throw error;
    const [first = ""] = error.message.split("\n");
    return [
      problem(first, `The server will not start on it. "guildhall check" lists every mistake.`),
    ];
  }

  const findings = [
    ok(`${file} is sound.`),
    ...warnings
      // The realm's own zone has a check of its own, since staff may have set it.
      .filter(({ path }) => !engine || path !== "realm.timeZone")
      .map((each) => warning(describeMistake(file, each), "Change it, unless it is meant.")),
  ];
  if (!engine) return findings;
  for (const realm of await engine.store.realms()) {
    if (await engine.contents.hasOwnContent(realm)) {
      findings.push(ok(`The realm ${realm} keeps its own content.`));
      continue;
    }
    const { plan } = await engine.contents.propose(realm, own);
    if (plan.same || plan.missing.length > 0) continue;
    const detail = `The realm ${realm} does not run ${file} as it now stands.`;
    if (plan.refused.length > 0) {
      findings.push(problem(detail, 'It removes what players hold. "guildhall plan" says what.'));
    } else {
      const apply = 'Read "guildhall plan", and then run "guildhall apply"';
      findings.push(warning(detail, needsApproval(plan) ? `${apply}.` : `${apply} or restart.`));
    }
  }
  return findings;
}

export async function checkPlugins(engine: Engine): Promise<Finding[]> {
  const { warning } = about("Plugins");
  const findings: Finding[] = [];
  for (const realm of await engine.store.realms()) {
    for (const id of (await engine.content(realm)).missing) {
      const fix = `List it under plugins in the content file, or run "guildhall apply --remove ${id}".`;
      findings.push(warning(`The realm ${realm} runs ${id}, which is not loaded.`, fix));
    }
  }
  return findings;
}

export async function checkTimeZones(engine: Engine): Promise<Finding[]> {
  const { warning } = about("Time zone");
  const findings: Finding[] = [];
  for (const realm of await engine.store.realms()) {
    for (const { message } of findVagueZone(await engine.content(realm))) {
      findings.push(
        warning(
          `In ${realm}, realm.timeZone: ${message}.`,
          "Change it in the content file or the console.",
        ),
      );
    }
  }
  return findings;
}
