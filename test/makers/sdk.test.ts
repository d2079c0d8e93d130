import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import * as sdk from "guildhall/sdk";
import ts from "typescript";
import { afterAll, expect, test } from "vitest";
import { playDemo } from "../../src/adapters/cli/demo/realm.ts";
import { knownFeatures } from "../../src/guildhall.ts";
import { simulate } from "../../src/simulator/index.ts";
import { openHall } from "../support/hall.ts";

const read = (path) => readFileSync(path, "utf8");
const page = read("docs/makers/sdk.md");
const code = [...page.matchAll(/^```ts\r?\n(.*?)^```/gms)].map(([, block]) => block).join("\n");

const files = ["src/sdk/index.ts", "src/index.ts"].map((path) => resolve(path));
const program = ts.createProgram(files, { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
const checker = program.getTypeChecker();
const [sdkExports, rootExports] = files.map((file) =>
  checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))),
);
const types = sdkExports.map(({ name }) => name).filter((name) => !(name in sdk));

const folder = mkdtempSync(join(tmpdir(), "guildhall-sdk-"));
afterAll(() => rmSync(folder, { recursive: true }));
const file = join(folder, "fishing.mts");
const names = [...Object.keys(sdk), ...types.map((name) => `type ${name}`)];
writeFileSync(file, `import { ${names.join(", ")} } from "guildhall/sdk";\n${code}`);
const { default: fishing } = await import(file);

test("every value has an example, and every type is named", () => {
  const values = Object.entries(sdk).flatMap(([name, value]) =>
    name !== "z" && value[Symbol.toStringTag] === "Module"
      ? Object.keys(value).map((member) => `${name}.${member}`)
      : name,
  );
  const lacks = (text) => (name) => !new RegExp(`(?<![\\w.])${name}\\b`).test(text);
  expect(values).toContain("param.player");
  expect(values.filter(lacks(code.replace(/\/\/.*/g, "")))).toEqual([]);
  expect(types).toContain("Habit");
  expect(types.filter(lacks(code)).filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});

test("the examples type-check", () => {
  // Against the built declarations, as a maker's code is.
  const paths = { "guildhall/sdk": [resolve("dist/sdk/index.d.ts")] };
  const compilerOptions = { paths, typeRoots: [resolve("node_modules/@types")], types: ["node"] };
  const config = { extends: resolve("tsconfig.json"), compilerOptions, include: [file] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  const tsc = ["node_modules/typescript-native/bin/tsc", "-p", folder, "--singleThreaded"];
  const { stdout, status } = spawnSync(process.execPath, tsc, { encoding: "utf8" });
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
});

test("the game plays, and the console names its settings", async () => {
  const hall = await openHall({ features: [fishing] });
  const ann = await hall.join("ann", "Ann");
  expect((await ann.chat(".fish")).text).toMatch(/^You caught [\d,]+ g/);
  expect((await ann.chat(".fish")).refusal.code).toBe("cooldown");
  expect((await ann.read()).balances.pearls).toBe(19);
  expect((await ann.call("GET /v1/anglers")).data).toEqual([{ name: "Ann", level: 1, rod: null }]);

  const { data } = await hall.call("GET /v1/staff/settings", { group: "fishing" });
  expect(data.slice(0, 2).map(({ label }) => label)).toEqual(["Cost of bait", "Cast cooldown"]);
  expect(data.at(-1)).toMatchObject({
    label: expect.stringContaining("Ponds › Mill"),
    main: false,
  });
});

test("its habit gets turns, and its place in the simulator's report", async () => {
  const scale = { label: "test", players: 20, days: 2, seed: 1 };
  const features = knownFeatures([fishing]);
  const { currencies, returns } = await simulate({ ...scale, features, content: { features: [] } });
  const [{ name, plays }] = returns;
  expect(name).toBe("Fishing");
  expect(currencies[0].sinks).toContainEqual({ name: "Fishing bait", amount: plays });
});

test("its demo steps are played", async () => {
  const { hall, context } = await playDemo({
    data: join(folder, "demo"),
    features: [fishing],
    sittings: 1,
  });
  const players = await Promise.all(context.bots.map((bot) => bot.attempt(sdk.readPlayer, {})));
  await hall.close();
  expect(players.some(({ stats }) => stats.fish === 1)).toBe(true);
});

test("the root exports nothing internal but what was released, marked as deprecated", () => {
  const released = Object.keys(JSON.parse(read("contract/library.json")).exports.guildhall);
  const old = rootExports.filter(({ declarations }) =>
    declarations[0].getSourceFile().fileName.endsWith("/deprecated.ts"),
  );
  const isSound = ({ name, declarations }) =>
    released.some((each) => each.endsWith(` ${name}`)) && ts.getJSDocDeprecatedTag(declarations[0]);
  expect(old.length).toBeGreaterThan(0);
  expect(old.filter((each) => !isSound(each)).map(({ name }) => name)).toEqual([]);
  expect(read("src/index.ts")).not.toMatch(/\* from "\.\/(engine|chat)/);
});

test("no server file outside src/games names a game", () => {
  const games = readdirSync("src/games").filter((name) => !name.includes("."));
  const naming = readdirSync("src", { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.endsWith(".ts") && !/^games\/|\/(web|test)\/|\.test\.ts$/.test(path))
    .filter((path) => new RegExp(`\\b(${games.join("|")})(\\b|_)`, "i").test(read(`src/${path}`)));
  // That one lists the first release's names, whichever games are here.
  expect(naming).toEqual(["released-names.ts"]);
});
