import { copyFileSync, cpSync, existsSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { appendFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import Fastify from "fastify";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { registerGameFiles } from "../../src/adapters/http/game-files.ts";
import { browserTest } from "../support/browser.ts";
import { installPacked } from "../support/packed.ts";
import { startProgram } from "../support/programs.ts";
import { playLantern } from "./lantern.ts";

const cwd = mkdtempSync(join(tmpdir(), "guildhall-maker-"));
const installed = join(cwd, "node_modules/guildhall");
const env = { HOME: cwd, npm_config_offline: "true", npm_config_update_notifier: "false" };
const run = (...command) => startProgram(command, { cwd, env }).ended;
const tsc = [resolve("node_modules/typescript-native/bin/tsc"), "--singleThreaded", "--strict"];
const blocksOf = (page, language) =>
  [
    ...readFileSync(join(installed, "docs/makers", page), "utf8").matchAll(
      /^```(\w+)\n(.*?)^```/gms,
    ),
  ]
    .filter(([, written]) => written === language)
    .map(([, , block]) => block);

beforeAll(() => {
  installPacked(cwd);
  writeFileSync(join(cwd, "package.json"), "{}");
}, 180_000);
afterAll(() => rmSync(cwd, { recursive: true, force: true }));

/** Runs shell commands, and checks their output against the `# →` lines among them. */
async function follow(script, folder = cwd) {
  const { code, output } = await startProgram(["sh", "-ec", script], { cwd: folder, env }).ended;
  expect(code, output).toBe(0);
  let rest = output;
  for (const [, shown] of script.matchAll(/^# → (.+)$/gm)) {
    expect(rest).toContain(shown);
    rest = rest.slice(rest.indexOf(shown) + shown.length);
  }
}

/** Serves a copy of a game's files on an origin of its own. `pointAt` edits its import map. */
async function hostElsewhere(files) {
  const [host, copy] = [Fastify({ forceCloseConnections: true }), join(cwd, "elsewhere")];
  cpSync(files, copy, { recursive: true });
  await registerGameFiles(host, copy);
  onTestFinished(() => host.close());
  const page = join(copy, "index.html");
  return {
    url: await host.listen({ host: "127.0.0.1", port: 0 }),
    pointAt: (url) =>
      writeFileSync(page, readFileSync(page, "utf8").replace('"/client/', `"${url}/client/`)),
  };
}

browserTest("the tutorial's commands give a whole game, which plays", async () => {
  const folder = join(cwd, "lantern");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  const blocks = blocksOf("tutorial.md", "sh");
  const serving = "npx guildhall serve\n";
  await follow(blocks.filter((block) => block !== serving).join(""), folder);
  // It is about noon in this zone, so no day or season ends in the middle of the game.
  const hours = new Date().getUTCHours() - 12;
  const zone = `Etc/GMT${hours < 0 ? "" : "+"}${hours}`;
  appendFileSync(join(folder, "guildhall.yaml"), `realm: { timeZone: ${zone} }\n`);
  const elsewhere = await hostElsewhere(join(folder, "guildhall-static"));
  const settings = { ...env, PORT: "0", GUILDHALL_CORS_ORIGINS: elsewhere.url };
  const url = await startProgram(["sh", "-c", serving], { cwd: folder, env: settings }).address();
  elsewhere.pointAt(url);
  writeFileSync(join(folder, "guildhall-static/.env"), "secret");
  for (const path of ["/game/.env", "/game/..%2fguildhall.yaml", "/game/missing.js"]) {
    expect([path, (await fetch(url + path)).ok]).toEqual([path, false]);
  }
  await playLantern({ url }, elsewhere);
});

test("the tutorial's code is the example's", () => {
  const example = join(installed, "examples/lantern");
  const words = (text) => text.replace(/\s+/g, " ").trim();
  const sources = readdirSync(example, { recursive: true })
    .filter((name) => /\.(js|yaml|html)$/.test(name))
    .map((name) => words(readFileSync(join(example, name), "utf8")));
  const blocks = ["yaml", "js", "html"].flatMap((language) => blocksOf("tutorial.md", language));
  const passages = blocks.flatMap((block) => block.split("\n\n")).map(words);
  expect(passages.length).toBeGreaterThan(10);
  expect(passages.filter((each) => !sources.some((source) => source.includes(each)))).toEqual([]);
});

test("a content file's types catch each misspelt id, and nothing else", async () => {
  const content = join(installed, "examples/lantern/guildhall.yaml");
  copyFileSync("test/makers/typed.mts", join(cwd, "typed.mts"));
  expect((await run("npx", "guildhall", "types", content, "--out", "ids.d.ts")).code).toBe(0);

  const options = "--module nodenext --noEmit --skipLibCheck".split(" ");
  const { output } = await run("node", ...tsc, ...options, "typed.mts", "ids.d.ts");
  const lines = readFileSync("test/makers/typed.mts", "utf8").split("\n");
  const wrong = lines.flatMap((line, at) =>
    line.endsWith("// Wrong.") ? `typed.mts(${at + 1}` : [],
  );
  expect([...new Set(output.match(/^\S+\(\d+/gm))], output).toEqual(wrong);
});

test("the guide to a maker's own server works on the packed files", async () => {
  const blocks = blocksOf("your-server.md", "sh");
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

test("a strict program uses the library and the client", async () => {
  copyFileSync("test/makers/program.mts", join(cwd, "program.mts"));
  cpSync(join(installed, "examples/saucer-game"), join(cwd, "dunk"), { recursive: true });
  const options = "--module nodenext --target es2022 --checkJs --outDir built".split(" ");
  expect(await run("node", ...tsc, ...options, "program.mts", "dunk/dunk.js")).toEqual({
    code: 0,
    output: "",
  });
  expect(await run("node", "built/program.mjs")).toEqual({
    code: 0,
    output: "42 Ann true image_locked\n",
  });
});
