import { threadId } from "node:worker_threads";
import { expect, onTestFinished, test } from "vitest";
import { defineTask } from "../../engine/index.ts";
import { ThreadPool } from "./index.ts";

const task = (name) => defineTask(import.meta.url, "../../../test/support/tasks.ts", name);

test("a task runs on another thread, and one that throws spoils no other", async () => {
  const pool = new ThreadPool();
  onTestFinished(() => pool.close());
  await expect(pool.run(task("fail"), "no luck")).rejects.toThrow("no luck");
  const answer = await pool.run(task("double"), 21);
  expect(answer.value).toBe(42);
  expect(answer.threadId).not.toBe(threadId);
});

test("a built module names built tasks", () => {
  expect(defineTask("file:///dist/a/index.js", "./paint.ts", "paint").module).toBe(
    "file:///dist/a/paint.js",
  );
});
