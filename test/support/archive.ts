import { archiveRealm } from "../../src/adapters/cli/archive/run.ts";
import { verify } from "../../src/adapters/cli/archive/reports.ts";
import { DAY } from "../../src/engine/index.ts";
import { openEngine } from "../../src/guildhall.ts";
import { onTestFinished } from "vitest";
import { scratchFolder } from "./databases.ts";

/** The command line beside a hall: an engine of its own on the same database and clock. */
export async function archivistOf({ database, clock }, options = {}) {
  const engine = await openEngine({ ...database, now: clock.now, keepContent: true, ...options });
  onTestFinished(() => engine.close());
  const folder = scratchFolder();
  const run = (how) => archiveRealm(engine, "default", { before: clock.now(), folder, ...how });
  return {
    engine,
    folder,
    run,
    /** Lets a day pass, and archives all that came before. */
    all: (how) => (clock.advance(DAY), run(how)),
    verify: async () => (await verify(engine, undefined, folder)).json,
  };
}
