import { copyFileSync, cpSync, existsSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { installPacked } from "../support/packed.ts";
import { startProgram } from "../support/programs.ts";

const cwd = mkdtempSync(join(tmpdir(), "guildhall-maker-"));
const installed = join(cwd, "node_modules/guildhall");
const env = { HOME: cwd, npm_config_offline: "true", npm_config_update_notifier: "false" };
const run = (...command) => startProgram(command, { cwd, env }).ended;

beforeAll(() => {
  installPacked(cwd);
  writeFileSync(join(cwd, "package.json"), "{}");
}, 180_000);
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

test("every link in the packed pages leads somewhere", () => {
  const proseOf = (page) => readFileSync(page, "utf8").replace(/^```.*?^```/gms, "");
  const anchorsOf = (page) =>
    [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, "")
        .replaceAll(" ", "-"),
    );
  const pages = readdirSync(installed, { recursive: true }).filter((name) => name.endsWith(".md"));
  const links = pages.flatMap((page) =>
    [...proseOf(join(installed, page)).matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].map(([, link]) => ({
      page,
      link,
    })),
  );
  const broken = links.filter(({ page, link }) => {
    const [path, anchor] = link.split("#");
    const target = join(installed, path ? join(dirname(page), path) : page);
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
  expect(links.length).toBeGreaterThan(100);
  expect(broken).toEqual([]);
});

test("a strict program uses the library and the client", { timeout: 180_000 }, async () => {
  copyFileSync("test/makers/program.mts", join(cwd, "program.mts"));
  cpSync(join(installed, "examples/saucer-game"), join(cwd, "dunk"), { recursive: true });
  const options = "--strict --module nodenext --target es2022 --checkJs --outDir built".split(" ");
  const tsc = resolve("node_modules/typescript-native/bin/tsc");
  expect(
    await run("node", tsc, "--singleThreaded", ...options, "program.mts", "dunk/dunk.js"),
  ).toEqual({
    code: 0,
    output: "",
  });
  expect(await run("node", "built/program.mjs")).toEqual({
    code: 0,
    output: "42 Ann true image_locked\n",
  });
});
