import { expect, onTestFinished, test } from "vitest";
import { openHall } from "../../../../test/support/hall.ts";
import { HOUR } from "../../../engine/index.ts";
import { replaceBinding } from "../bindings.ts";
import { ServerJob } from "../server-job.ts";

test.each([
  ["goes through its backlog in one round", 25, "aaabbb"],
  ["makes way when every place is taken", 1, "ab"],
])("a server %s", async (_what, atOnce, expected) => {
  const { engine } = await openHall({ kind: "SQLite" });
  for (const server of ["a", "b"]) {
    await replaceBinding(engine, server, undefined, { realm: "default", trusted: true, after: 0 });
  }
  const stopping = new AbortController();
  onTestFinished(() => stopping.abort());
  const around = { dispatcher: { engine }, signal: stopping.signal, start: (work) => work() };
  const steps = [];
  const step = async (server) => {
    steps.push(server);
    return steps.filter((each) => each === server).length < 3;
  };
  void new ServerJob(around, { step, atOnce, rest: HOUR }).run();
  await expect.poll(() => steps.toSorted().join("")).toBe(expected);
});
