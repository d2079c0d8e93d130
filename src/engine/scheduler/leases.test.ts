import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { onBothDatabases } from "../../../test/support/databases.ts";
import { openHall } from "../../../test/support/hall.ts";
import { withLease } from "./leases.ts";

/** A job that works until it is told to stop. */
function job(engine, term = 1500) {
  const stopping = new AbortController();
  const state = { began: false, working: false, waited: false };
  const options = { signal: stopping.signal, term, onWait: () => (state.waited = true) };
  const ended = withLease(engine, "job", options, async (signal) => {
    state.began = state.working = true;
    if (!signal.aborted) await once(signal, "abort");
    state.working = false;
  });
  const stop = () => (stopping.abort(), ended);
  onTestFinished(stop);
  return Object.assign(state, { ended, stop });
}

const HOUR = 3_600_000;

onBothDatabases("a lease", (kind) => {
  test("goes to one of those who ask together", async () => {
    const { engine } = await openHall({ kind });
    const jobs = Array.from({ length: 6 }, () => job(engine, HOUR));
    await expect.poll(() => jobs.every(({ working, waited }) => working || waited)).toBe(true);
    expect(jobs.filter(({ working }) => working)).toHaveLength(1);
  });

  test("moves on when its holder stops", async () => {
    const { engine } = await openHall({ kind });
    const first = job(engine, HOUR);
    await expect.poll(() => first.working).toBe(true);
    const second = job(engine);
    await expect.poll(() => second.waited).toBe(true);
    await first.stop();
    await expect.poll(() => second.began).toBe(true);
  });
});

test("a lease that is not renewed passes on, and its late holder does not take it back", async () => {
  const { engine, clock } = await openHall();
  const frozen = job(engine, HOUR);
  await expect.poll(() => frozen.working).toBe(true);
  clock.advance(HOUR);
  const next = job(engine, HOUR);
  await expect.poll(() => next.working).toBe(true);

  await frozen.stop();
  const third = job(engine, HOUR);
  await expect.poll(() => third.waited).toBe(true);
});

test("a lease that was taken while the clock ran ahead does not outlast the correction", async () => {
  const { engine, clock } = await openHall();
  const early = job(engine, HOUR);
  await expect.poll(() => early.working).toBe(true);
  clock.advance(-1000 * HOUR);
  const next = job(engine, HOUR);
  await expect.poll(() => next.working).toBe(true);
});

test("the holder renews, and stops when it finds that the lease was taken", async () => {
  const { engine, clock } = await openHall();
  const { install } = engine.store;
  // Long enough for a machine that stalls to renew it in time.
  const holder = job(engine, 10_000);
  await expect.poll(() => holder.working).toBe(true);
  clock.advance(1000);
  const until = async () => JSON.parse(await install.get("lease:job")).until;
  await expect.poll(until).toBe(clock.now() + 10_000);

  const taken = JSON.stringify({ holder: "another", until: clock.now() + HOUR });
  await install.swap("lease:job", await install.get("lease:job"), taken);
  await holder.ended;
  expect(await install.get("lease:job")).toBe(taken);
});

test("the holder stands down when the database hangs", async () => {
  const { engine } = await openHall();
  let mend;
  const hung = new Promise((resolve) => (mend = resolve));
  const holder = job(engine);
  await expect.poll(() => holder.began).toBe(true);
  vi.spyOn(engine.store.install, "get").mockReturnValue(hung);
  await expect.poll(() => holder.working).toBe(false);
  mend();
});

test("work that throws hands the lease back", async () => {
  const { engine } = await openHall();
  const options = { signal: new AbortController().signal, term: HOUR };
  const failing = withLease(engine, "job", options, () => Promise.reject(new Error("broke")));
  await expect(failing).rejects.toThrow("broke");
  const next = job(engine, HOUR);
  await expect.poll(() => next.working).toBe(true);
});
