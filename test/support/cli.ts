import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { onTestFinished } from "vitest";
import { scratchFolder } from "./databases.ts";

const MAIN = resolve("dist/cli/main.js");
/** Optimising its code and collecting its garbage cost a command over a quarter of its short life. */
const SHORT_LIVED = ["--max-opt=1", "--min-semi-space-size=32", "--max-semi-space-size=32"];

/** Starts the built command with none of this shell's settings, in an empty folder by default. */
export function startCli(args, { env = {}, cwd = scratchFolder() } = {}) {
  const flags = args[0] === "demo" ? [] : SHORT_LIVED;
  const child = spawn(process.execPath, [...flags, MAIN, ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"])
    child[stream].on("data", (text) => (output[stream] += text));
  const ended = once(child, "close").then(([code]) => ({ code, ...output }));
  const stop = (signal = "SIGKILL") => (child.kill(signal), ended);
  onTestFinished(() => stop());
  return { child, output, ended, stop };
}

export const runCli = (args, options) => startCli(args, options).ended;

/** Resolves once the server has printed its address. */
export async function startServer(options, args = ["serve", "--port", "0"]) {
  const running = startCli(args, options);
  const url = await new Promise((found, failed) => {
    running.child.stdout.on("data", () => {
      const address = /open at (http\S+)\n/.exec(running.output.stdout)?.[1];
      if (address) found(address);
    });
    running.ended.then(({ stderr }) => failed(new Error(`The server ended: ${stderr}`)));
  });
  return { ...running, url };
}

export const envOf = ({ data, databaseUrl }) =>
  databaseUrl ? { GUILDHALL_DATABASE_URL: databaseUrl } : { GUILDHALL_DATA: data };
