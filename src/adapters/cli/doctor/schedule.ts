import { DAY, toInstant, type Engine } from "../../../engine/index.ts";
import { describeSetBack } from "../../../engine/kernel/clock-repair.ts";
import { CLOCK, clockReadings, wasCorrected } from "../../../engine/scheduler/clock-readings.ts";
import { wentBack } from "../../../engine/scheduler/clock-readings.ts";
import { DocumentCache } from "../../../engine/ledger/storage/documents.ts";
import { FAILING_TIMERS, timers } from "../../../engine/scheduler/timers.ts";
import { about, type Finding } from "./finding.ts";

const SET_BACK_IS_NEWS = 30 * DAY;
const TIMERS_SHOWN = 10;

export async function checkClock({ store }: Engine, now: number): Promise<Finding[]> {
  const { ok, warning } = about("Clock");
  const fix = "Check that every machine that runs Guildhall takes its time from a time server.";
  const findings: Finding[] = [];
  for (const realm of await store.realms()) {
    const documents = new DocumentCache(store.reader(realm));
    const readings = await documents.get(clockReadings, CLOCK);
    if (!readings) continue;
    const { latest, setBack } = readings;
    if (wentBack(latest, now)) {
      const detail = `The realm ${realm} was written to at ${toInstant(latest)}, and this machine's clock reads ${toInstant(now)}.`;
      const verdict = wasCorrected(readings, now)
        ? "If this one is right, the server corrects the stored waits."
        : "This one seems to be behind, so the stored waits stay as they are.";
      findings.push(warning(detail, `${fix} ${verdict}`));
    } else if (setBack && now < setBack.to + SET_BACK_IS_NEWS) {
      findings.push(warning(describeSetBack(realm, setBack), fix));
    }
  }
  return findings.length > 0 ? findings : [ok("It has not gone back in the last 30 days.")];
}

export async function checkTimers({ store }: Engine): Promise<Finding[]> {
  const { ok, problem } = about("Timers");
  const fix = "It is kept, and tried at least once an hour. Mend its feature, so that it can run.";
  const findings: Finding[] = [];
  for (const realm of await store.realms()) {
    const documents = new DocumentCache(store.reader(realm));
    for (const { id } of await documents.reader.list(FAILING_TIMERS, undefined, TIMERS_SHOWN)) {
      const timer = await documents.get(timers, id);
      if (timer)
        findings.push(
          problem(`The timer "${id}" of the realm ${realm} fails: ${timer.error}`, fix),
        );
    }
  }
  return findings.length > 0 ? findings : [ok("None is failing.")];
}
