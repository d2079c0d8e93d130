import { findVagueZone } from "../../content-file/doubts.ts";
import { ContentFileError, readContentFile } from "../../content-file/index.ts";
import { paysAnyone, type Engine } from "../../../engine/index.ts";
import { knownFeatures } from "../../../guildhall.ts";
import { findFile } from "../content.ts";
import type { Settings } from "../settings.ts";
import { about, type Finding } from "./finding.ts";

/** The file itself, and with an engine, whether each realm runs it. */
export async function checkContent({ content }: Settings, engine?: Engine): Promise<Finding[]> {
  const { ok, warning, problem } = about("Content");
  const file = findFile(content);
  if (file === undefined) return [ok("There is no content file, so each realm keeps what it has.")];

  let own;
  try {
    ({ own } = await readContentFile(file, knownFeatures()));
  } catch (error) {
    if (!(error instanceof ContentFileError)) throw error;
    const [first = ""] = error.message.split("\n");
    return [
      problem(first, `The server will not start on it. "guildhall check" lists every mistake.`),
    ];
  }

  const findings = [ok(`${file} is sound.`)];
  if (!engine) return findings;
  for (const realm of await engine.store.realms()) {
    const { plan } = await engine.contents.propose(realm, own);
    if (plan.same) continue;
    const detail = `The realm ${realm} does not run ${file} as it now stands.`;
    if (plan.refused.length > 0) {
      findings.push(problem(detail, 'It removes what players hold. "guildhall plan" says what.'));
    } else {
      const apply = 'Read "guildhall plan", and then run "guildhall apply"';
      findings.push(warning(detail, paysAnyone(plan) ? `${apply}.` : `${apply} or restart.`));
    }
  }
  return findings;
}

export async function checkTimeZones(engine: Engine): Promise<Finding[]> {
  const { warning } = about("Time zone");
  const findings: Finding[] = [];
  for (const realm of await engine.store.realms()) {
    for (const doubt of findVagueZone(await engine.content(realm))) {
      findings.push(
        warning(`In ${realm}, ${doubt}.`, "Change it in the content file or the console."),
      );
    }
  }
  return findings;
}
