import { afterEach, expect, test, vi } from "vitest";
import { openLog } from "../../src/adapters/cli/log/index.ts";
import { secretsIn } from "../../src/adapters/cli/settings.ts";
import { MINUTE, StoreUnavailable } from "../../src/engine/index.ts";

afterEach(() => void vi.useRealTimers());

function open({ isTTY, ...options } = {}) {
  const lines = [];
  const log = openLog({ ...options, to: { isTTY, write: (line) => lines.push(line) } });
  return { log, lines, entries: () => lines.map((line) => JSON.parse(line)) };
}

test("an error is one JSON line with its causes, and without what else hangs on it", () => {
  const { log, lines, entries } = open();
  const cause = new AggregateError([new Error("connect ECONNREFUSED")]);
  log.error(Object.assign(new TypeError("No answer", { cause }), { code: "E1", body: "private" }));
  expect(entries()).toEqual([
    {
      level: "error",
      time: expect.stringMatching(/^\d{4}-.*Z$/),
      pid: process.pid,
      type: "TypeError",
      code: "E1",
      msg: "No answer: connect ECONNREFUSED",
      stack: expect.arrayContaining([expect.stringContaining("log.test.ts")]),
    },
  ]);
  expect(lines[0].match(/\n/g)).toHaveLength(1);
});

test.each([
  ["a.bots-token", "Discord said no to a.bots-token"],
  ["hunter2", "postgres://me:hunter2@localhost/hall is down"],
  [`gh_${"k".repeat(32)}`, `no such key gh_${"k".repeat(32)}`],
  ["eyJhbGc.eyJzdWI.c2ln", "bad token eyJhbGc.eyJzdWI.c2ln"],
  ["sk_live_abc", "Invalid API Key provided: sk_live_abc"],
  ["whsec_abc+/=", "signed with whsec_abc+/="],
  ["some-long-credential", "Authorization: Bearer some-long-credential"],
])("%s stays out of the log", (secret, message) => {
  const { log, lines } = open({ secrets: secretsIn({ discordToken: "a.bots-token", port: 1 }) });
  log.info(message);
  log.error(new Error("Failed", { cause: new Error(message) }));
  expect(lines.filter((line) => line.includes("[hidden]"))).toHaveLength(2);
  expect(lines.join()).not.toContain(secret);
});

test("a user's text forges no line and steers no terminal, and Persian stays readable", () => {
  const name = "نیم‌فاصله %s\n    at forged\r\u001b[2J\u009b\u202e\u2028";
  const [json, text] = [open(), open({ isTTY: true })];
  for (const { log } of [json, text]) log.error(new Error(name));
  expect(json.entries()[0].msg).toBe(name);

  const [head, ...frames] = text.lines[0].trimEnd().split("\n");
  expect(head).toMatch(/^[\d-]+T[\d:]+Z ERROR Error: نیم‌فاصله %s\\u000a/);
  expect(frames.join()).not.toContain("forged");
  expect(head + json.lines[0].trimEnd()).not.toMatch(/[\p{Cc}\u202e\u2028]/u);
});

test("an outage takes one line a minute, hides no other error, and is new after a quiet minute", () => {
  vi.useFakeTimers();
  const { log, entries } = open();
  const fail = (port) => log.error(new StoreUnavailable(`Lost the connection from port ${port}`));
  for (let port = 0; port < 1000; port++) fail(port);
  log.error(new Error("Something else"));
  vi.advanceTimersByTime(MINUTE);
  fail(1);
  vi.advanceTimersByTime(2 * MINUTE);
  fail(2);
  expect(entries().map(({ msg, repeats }) => [msg.split(" ").at(-1), repeats])).toEqual([
    ["0", undefined],
    ["else", undefined],
    ["999", 999],
    ["1", 1],
    ["2", undefined],
  ]);
});

test("errors that all differ cannot flood the log either, and are all counted", () => {
  const { log, entries } = open();
  for (let length = 1; length <= 1000; length++) log.error("x".repeat(length));
  log.flush();
  expect(entries().length).toBeLessThan(60);
  expect(entries().reduce((sum, { repeats = 1 }) => sum + repeats, 0)).toBe(1000);
});
