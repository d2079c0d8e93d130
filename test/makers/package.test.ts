import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startProgram } from "../support/programs.ts";

const cwd = mkdtempSync(join(tmpdir(), "guildhall-maker-"));
const installed = join(cwd, "node_modules/guildhall");
const env = { HOME: cwd, npm_config_offline: "true", npm_config_update_notifier: "false" };
const run = (...command) => startProgram(command, { cwd, env }).ended;

function link(target, name) {
  const path = join(cwd, "node_modules", name);
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(target, path);
}

// A real install takes minutes to compile SQLite. This has the same files, and only the declared
// dependencies, so anything that the package forgot to bring is missing here too.
beforeAll(() => {
  const pack = ["pack", "--ignore-scripts", "--silent", "--pack-destination", cwd];
  const tarball = execFileSync("npm", pack, { encoding: "utf8" }).trim().split("\n").at(-1);
  mkdirSync(installed, { recursive: true });
  execFileSync("tar", ["-xzf", join(cwd, tarball), "-C", installed, "--strip-components=1"]);
  const { dependencies, bin } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  for (const name of Object.keys(dependencies)) link(resolve("node_modules", name), name);
  link(join(installed, bin.guildhall), ".bin/guildhall");
  writeFileSync(join(cwd, "package.json"), "{}");
});
afterAll(() => rmSync(cwd, { recursive: true, force: true }));

/** Runs shell commands, and checks their output against the `# →` lines among them. */
async function follow(script) {
  const { code, output } = await run("sh", "-ec", script);
  expect(code, output).toBe(0);
  let rest = output;
  for (const [, shown] of script.matchAll(/^# → (.+)$/gm)) {
    expect(rest).toContain(shown);
    rest = rest.slice(rest.indexOf(shown) + shown.length);
  }
}

test("the tutorial works on the packed files, with the web app", { timeout: 180_000 }, async () => {
  const tutorial = readFileSync(join(installed, "docs/tutorial.md"), "utf8");
  const blocks = [...tutorial.matchAll(/^```sh\n(.*?)^```/gms)].map(([, block]) => block);
  const serving = blocks.indexOf("npx guildhall serve\n");
  await follow(blocks.slice(0, serving).join(""));

  const server = startProgram(["sh", "-c", blocks[serving]], { cwd, env: { ...env, PORT: "0" } });
  const url = await server.address();
  const page = await (await fetch(url)).text();
  for (const path of [/\/assets\/[^"]+\.js/.exec(page)[0], "/reference", "/client/index.js"]) {
    expect([path, (await fetch(url + path)).status]).toEqual([path, 200]);
  }
  const rest = blocks.slice(serving + 1).join("");
  await follow(rest.replaceAll("http://127.0.0.1:4400", url));
});

test("a strict program uses the library and the client", { timeout: 180_000 }, async () => {
  copyFileSync("test/makers/program.mts", join(cwd, "program.mts"));
  copyFileSync(join(installed, "examples/saucer-game/dunk.js"), join(cwd, "dunk.mjs"));
  const options = "--strict --module nodenext --target es2022 --checkJs --outDir built".split(" ");
  const tsc = resolve("node_modules/typescript-native/bin/tsc");
  expect(await run("node", tsc, "--singleThreaded", ...options, "program.mts", "dunk.mjs")).toEqual(
    {
      code: 0,
      output: "",
    },
  );
  expect(await run("node", "built/program.mjs")).toEqual({
    code: 0,
    output: "42 Ann true image_locked\n",
  });
});
