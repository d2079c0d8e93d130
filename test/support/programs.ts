import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";

/**
 * Starts a program with none of this shell's settings, in a process group of its own, which ends
 * with the test. `address` resolves once it has printed where it listens.
 */
export function startProgram([command, ...args], { env = {}, cwd } = {}) {
  const child = spawn(command, args, {
    cwd,
    detached: true,
    stdio: ["ignore", "pipe", "pipe"],
    env: { PATH: process.env.PATH, ...env },
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  let isRunning = true;
  const ended = once(child, "close").then(([code]) => ((isRunning = false), { code, output }));
  onTestFinished(async () => {
    if (isRunning) process.kill(-child.pid, "SIGKILL");
    await ended;
  });
  const address = () =>
    new Promise((found, failed) => {
      child.stdout.on("data", () => {
        const url = /open at (http\S+)\n/.exec(output)?.[1];
        if (url) found(url);
      });
      ended.then(() => failed(new Error(`It ended: ${output}`)));
    });
  return { child, ended, address };
}
