import { execFile } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { expect, inject, test } from "vitest";
import { csharpSources } from "../../scripts/csharp/generate.ts";
import { describeApi } from "../../src/adapters/http/openapi.ts";
import { knownFeatures } from "../../src/guildhall.ts";
import { awkward } from "../support/awkward-schemas.ts";
import { scratchFolder } from "../support/databases.ts";
import { openServer } from "../support/hall.ts";
import { openProxy } from "./proxy.ts";

const { mono } = inject("services");
const PACKAGE = "clients/csharp";
const run = async (program, words) =>
  (await promisify(execFile)(program, words, { timeout: 80_000 })).stdout;

const content = {
  features: ["awkward"],
  currencies: { gold: { name: "Gold" } },
  events: {
    run_finished: {
      from: "player",
      cooldown: "60s",
      fields: { gold: { type: "integer", min: 0, max: 500 } },
    },
  },
  payouts: { haul: { on: "run_finished", per: "gold", pay: { gold: 1 } } },
  achievements: { runner: { name: "Runner", on: "run_finished" } },
  items: {
    hat: { name: "Hat", slot: "hats", price: { gold: 30 } },
    leaf: { name: "Leaf", slot: "bag", consumable: true },
  },
  offers: {
    tea: { name: "Tea", cost: { gold: 25 }, gives: { leaf: 1 } },
    feast: { name: "Feast", cost: { gold: 100 }, gives: { leaf: 9 } },
  },
};

/** Builds the package, generated afresh with a plugin's routes too, then the game and the sample. */
async function build() {
  const folder = scratchFolder();
  const at = (name) => join(folder, name);
  const generated = Object.entries(csharpSources(describeApi([...knownFeatures(), awkward], "1")));
  for (const [path, text] of generated) writeFileSync(at(basename(path)), text);
  copyFileSync(mono.newtonsoft, at("Newtonsoft.Json.dll"));
  const compile = (...words) =>
    run(mono.compiler, [
      "-warnaserror",
      "-warn:4",
      "-r:System.Net.Http",
      `-r:${mono.newtonsoft}`,
      ...words,
    ]);

  // The two warnings that are off ask for a comment on every member and parameter.
  const docs = [`-doc:${at("Guildhall.xml")}`, "-nowarn:1591,1573"];
  await compile(
    "-t:library",
    `-out:${at("Guildhall.dll")}`,
    ...docs,
    `${PACKAGE}/Runtime/*.cs`,
    at("*.cs"),
  );
  const sample = `${PACKAGE}/Samples~/QuickStart/QuickStart.cs`;
  await compile(`-out:${at("Game.exe")}`, `-r:${at("Guildhall.dll")}`, "test/csharp/*.cs", sample);
  return at("Game.exe");
}

test.skipIf(!mono)("a C# game plays against a real server, through a faulty proxy", async () => {
  const [game, server] = await Promise.all([build(), openServer({ content, features: [awkward] })]);
  const proxy = await openProxy(server.url);
  const seen = JSON.parse(await run(mono.runtime, [game, proxy.url]));

  const [id] = seen.players;
  expect(seen).toMatchObject({
    players: [id, id],
    name: "آرش",
    createdAt: server.clock.now(),
    threads: 1,
    afterRun: 80,
    unlock: { achievement: "runner", name: { en: "Runner" }, subject: { id, name: "آرش" } },
    price: 30,
    afterTea: 25,
    tooPoor: {
      Status: 409,
      Code: "insufficient_funds",
      Params: { missing: 75 },
      Message: expect.stringContaining("۷۵"),
    },
    unheard: "offline",
    revision: 1,
    save: { $type: "hero", since: "2030-01-01T00:00:00+03:30" },
    staleSave: { Code: "stale_revision", Params: { revision: 1 } },
    staleDelete: { Code: "stale_revision" },
    dots: "ArgumentException",
    echo: {
      class: "mage",
      call: null,
      note: null,
      at: "2030-01-01T00:00:00+00:00",
      shapes: { big: [{ kind: "circle", radius: 1.5, size: 2, side: null }] },
      pair: [10 ** 15, "one"],
      tree: { tree: "oak", branches: [] },
      json: [true],
      extra: 1,
    },
    cursor: "a&b=c +/",
    bytes: [255, 1, 0],
    longWait: { Status: 503, Code: "unavailable", Wait: 60 },
    silence: { Status: 0, Code: "timeout" },
    cancelled: true,
  });

  const sent = (route) => proxy.requests.filter((request) => request.route === route);
  const teas = sent("POST /v1/players/me/offers/tea");
  expect(teas.map(({ key }) => key)).toEqual([expect.stringMatching(/^\w{32}$/), teas[0].key]);
  expect(sent("POST /v1/players/me/offers/feast")).toHaveLength(1);
  const [refused, repeated] = sent("PUT /v1/players/me");
  expect(repeated.key).toBe(refused.key);
  expect(repeated.at - refused.at).toBeGreaterThan(1000);

  const { body } = await server.send(`GET /v1/players/${id}`);
  expect(body).toMatchObject({ name: "Arash", balances: { gold: 25 }, stock: { leaf: 1 } });
  await server.expectCleanAudit();
});

test("all that Unity imports has a .meta file of its own, without which a git package ignores it", () => {
  const paths = readdirSync(PACKAGE, { recursive: true }).filter((path) => !path.includes("~"));
  const metas = paths.filter((path) => path.endsWith(".meta"));
  const assets = paths.filter((path) => !metas.includes(path));
  expect(metas.sort()).toEqual(assets.map((path) => `${path}.meta`).sort());
  const guids = metas.map(
    (path) => /guid: (\w{32})/.exec(readFileSync(join(PACKAGE, path), "utf8"))[1],
  );
  expect(new Set(guids).size).toBe(assets.length);
});
