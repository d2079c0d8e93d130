// Every built-in name that the first release's record lacks is given to a maker, who must keep it.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeNames } from "../../scripts/contract/names.ts";
import { downloadData } from "../../src/admin/safety/download.ts";
import { findMisuses, sourceOf } from "../../src/engine/content/source.ts";
import { settingsOf } from "../../src/engine/index.ts";
import { checkFeatures } from "../../src/engine/kernel/feature.ts";
import { knownFeatures } from "../../src/guildhall.ts";
import { chatCommand, Nothing, query, z } from "../../src/index.ts";
import { RELEASED } from "../../src/released-names.ts";
import { openHall, openServer } from "../support/hall.ts";

const released = JSON.parse(readFileSync("contract/names.json", "utf8"));
const builtIn = knownFeatures();
const today = describeNames(builtIn, [], sourceOf(builtIn, {}).merged);

/** Guildhall keeps this prefix for the names that cannot give way. */
const isReserved = (name) => name.startsWith("built_in_");

const later = (kind) =>
  today[kind].filter((name) => !released[kind].includes(name) && !isReserved(name));

const operation = (name, route) =>
  query({ name, route, summary: "Mine.", access: "public", input: Nothing, run: () => ({}) });
const settings = (id) => ({ id, schema: z.strictObject({ mine: z.int() }), defaults: { mine: 1 } });

/** By kind of name, the part of a feature that takes one. */
const TAKING = {
  feature: (id) => ({ id }),
  operation: (name) => ({ operations: [operation(name)] }),
  route: (route, at) => ({ operations: [operation(`mine_${at}`, route)] }),
  chat: (name) => ({ chat: [chatCommand({ name, params: {}, run: () => ({ text: "Mine" }) })] }),
  "content settings": (id) => ({ settings: settings(id) }),
};

/** By section, a maker's own definition. */
const DEFINITIONS = {
  events: { mine: "integer" },
  stats: { on: "joined", fold: "count" },
  leaderboards: { stat: "xp" },
  achievements: { name: "Mine", on: "joined" },
};
const SECTIONS = Object.keys(DEFINITIONS);

test("the server's list of released names is the record's", () => {
  const { settings: ids, ...others } = RELEASED;
  for (const [kind, names] of Object.entries({ ...others, "content settings": ids })) {
    expect([...names], kind).toEqual(released[kind]);
  }
});

test("every kind of name that has grown is tried here", () => {
  const tried = [...Object.keys(TAKING), "message", ...SECTIONS.map((each) => `content ${each}`)];
  const grown = Object.keys(released).filter((kind) => later(kind).length > 0);
  expect(tried).toEqual(expect.arrayContaining(grown));
});

test.each(Object.keys(TAKING))("each later name gives way to a program: %s", (kind) => {
  // Settings go one at a time, since a feature that they leave out may be one that another needs.
  const batches = kind === "content settings" ? later(kind).map((id) => [id]) : [later(kind)];
  for (const names of batches) {
    const own = names.map((name, at) => ({ id: `mine_${at}`, ...TAKING[kind](name, at) }));
    const features = knownFeatures(own);
    const others = features.filter((feature) => feature.builtIn);
    const ids = Object.fromEntries(others.map((each) => [each.settings?.id, true]));
    const kept = describeNames(others, [], { settings: ids })[kind];
    expect(names.filter((name) => kept.includes(name))).toEqual([]);
    expect(() => checkFeatures(features, [])).not.toThrow();
  }
});

test("each later message gives way to a program", () => {
  const en = Object.fromEntries(later("message").map((key) => [key, "Mine"]));
  const features = knownFeatures([{ id: "mine", strings: { en, fa: {} } }]);
  expect(() => checkFeatures(features, [])).not.toThrow();
});

test.each(SECTIONS)("each later id gives way to a file and to a program: %s", (section) => {
  for (const id of later(`content ${section}`)) {
    const content = { [section]: { [id]: DEFINITIONS[section] } };
    for (const [features, file] of [
      [builtIn, content],
      [knownFeatures([{ id: "mine", content }]), {}],
    ]) {
      const source = sourceOf(features, file);
      expect.soft(source.merged[section][id], id).toEqual(DEFINITIONS[section]);
      expect.soft(findMisuses(features, source), id).toEqual([]);
    }
  }
});

test("each later kind of document has the reserved prefix", async () => {
  const { engine } = await openHall();
  const kinds = engine.documents.map(({ kind }) => kind);
  const declared = builtIn.flatMap(({ documents = [] }) => documents.map(({ kind }) => kind));
  expect(kinds).toEqual(expect.arrayContaining([...released.document, ...declared]));
  expect(kinds.filter((kind) => !released.document.includes(kind) && !isReserved(kind))).toEqual([]);
});

test("a program keeps its sections of a download, and Guildhall's are beside them", async () => {
  const download = async (features) => {
    const { engine, join } = await openHall({ features });
    await join("ann", "Ann");
    const how = { realm: "default", caller: { kind: "system", id: "test" }, player: "ann" };
    return new Response(await engine.call(downloadData, {}, how)).json();
  };
  const frame = ["player", "realm", "madeAt", "ledger", "events", "staff_actions"];
  const ours = Object.entries(await download([])).filter(([name]) => !frame.includes(name));
  const mine = Object.fromEntries(ours.map(([name]) => [name, "Mine"]));
  expect(Object.keys(mine)).toEqual(expect.arrayContaining(["listings", "mail", "item_ledger"]));

  const both = await download([{ id: "mine", privacy: { collect: async () => mine } }]);
  expect(both).toMatchObject(mine);
  expect(Object.keys(both)).toEqual(expect.arrayContaining(ours.map(([name]) => `built_in_${name}`)));
});

const laterContent = () =>
  Object.fromEntries(
    SECTIONS.map((section) => [
      section,
      Object.fromEntries(later(`content ${section}`).map((id) => [id, DEFINITIONS[section]])),
    ]),
  );

test("a file that takes every later id at once runs", async () => {
  const hall = await openHall({ content: laterContent() });
  await hall.join("ann", "Ann");
  await hall.expectCleanAudit();
  expect(hall.errors).toEqual([]);
});

test("a program that takes every later feature's and settings' id at once runs", async () => {
  const tuned = later("content settings").map((id) => ({
    id: `mine_${id}`,
    settings: settings(id),
  }));
  const features = [...later("feature").map((id) => ({ id })), ...tuned];
  const server = await openServer({ features: [...features, { id: "mine", content: laterContent() }] });
  const { token } = await server.guest("Gil");
  const ann = await server.join("ann", "Ann");

  expect((await server.send("GET /v1/players/me", { token })).status).toBe(200);
  expect((await server.send("GET /v1/realm")).status).toBe(200);
  expect((await ann.chat(".help")).fields).not.toEqual([]);
  const content = await server.engine.content("default");
  for (const each of tuned) expect(settingsOf(content, each.settings)).toEqual({ mine: 1 });
  await server.expectCleanAudit();
  expect(server.errors).toEqual([]);
});
