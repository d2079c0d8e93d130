import { expect, test, vi } from "vitest";
import { chatCommand, command, defineDocument, defineFeature, z } from "guildhall/sdk";
import { openHall } from "../../../test/support/hall.ts";
import { knownFeatures } from "../../guildhall.ts";
import { findFeatureFaults } from "./index.ts";

const declared = {
  name: "dig",
  summary: "Digs.",
  route: "POST /v1/players/{id}/digs",
  access: "self",
  input: z.strictObject({}),
  result: z.object({}),
  run: () => ({}),
};
const withDig = (changes) => ({ operations: [command({ ...declared, ...changes })] });
const dig = chatCommand({ name: "dig", params: {}, run: ({ t }) => ({ text: t.say("dig.done") }) });
const holes = defineDocument({ kind: "holes", version: 1, schema: z.object({}) });
const en = { "feature.digging": "Digging", "command.dig": "Dig a hole", "dig.done": "You dug." };
const settings = { id: "digging", schema: z.object({ depth: z.int() }), defaults: { depth: 1 } };
const faultsOf = (parts) => findFeatureFaults([{ id: "digging", ...parts }], knownFeatures);

test.each([
  [{ comands: [] }, 'comands: there is no key "comands"'],
  [{ id: "Digging" }, "id: an id is lower-case letters"],
  [{ id: "shop" }, "the feature shop is already declared"],
  [{ needs: ["walet"] }, 'needs: there is no feature "walet"; did you mean "wallet"?'],
  [{ web: "./web/index.js" }, "web: give new URL("],
  [{ web: new URL("./indx.js", import.meta.url) }, "there is no such file"],
  [{ settings: { ...settings, defaults: {} } }, "settings.defaults.depth: this is missing"],
  [{ operations: [declared] }, "operations.dig: make it with command()"],
  [{ operations: [undefined] }, "operations.0: this is missing"],
  [withDig({ result: undefined }), "operations.dig.result: give a schema"],
  [withDig({ input: {} }), "operations.dig.input: give an object's schema"],
  [withDig({ acess: "self" }), 'did you mean "access"?'],
  [withDig({ access: "player" }), 'operations.dig.access: "player" is not allowed here'],
  [withDig({ route: "/v1/digs" }), "operations.dig.route: a route looks like POST"],
  [withDig({ route: "POST /v1/digs" }), "its route needs {id}"],
  [withDig({ route: "POST /v1/players/{id}/{hole}" }), "{hole}, which is not a field"],
  [withDig({ route: "GET /v1/players/{id}" }), "route GET /v1/players/{id} is already declared"],
  [{ documents: [{ kind: "holes", version: 1 }] }, "documents.holes.schema: give a schema"],
  [{ settings: { id: "digging", schema: z.object({}) } }, "settings.defaults: this is missing"],
  [{ chat: [{ ...dig, name: ".Dig" }] }, "in lower case and with no dot"],
  [{ chat: [dig], strings: { en: { "feature.digging": "Digging" } } }, 'add "command.dig"'],
  [{ chat: [dig], strings: { en: { "command.dig": "Dig" } } }, 'add "feature.digging"'],
  [{ chat: [{ ...dig, name: "help" }], strings: { en } }, "chat command help is already declared"],
  [{ strings: { fa: {} } }, "strings.en: this is missing"],
  [{ strings: { en: { "dig.done": "You dug {count" } } }, '"dig.done" is not a valid ICU message'],
])("mistake %#: $1", (parts, message) => {
  expect(faultsOf(parts)).toEqual([
    { index: 0, isWarning: false, message: expect.stringContaining(message) },
  ]);
});

test("a document in no privacy list is a warning", () => {
  expect(faultsOf({ documents: [holes], privacy: { own: [holes] } })).toEqual([]);
  expect(faultsOf({ documents: [holes] })).toMatchObject([
    { isWarning: true, message: expect.stringContaining('"holes" is in no list') },
  ]);
});

test("a label of no setting is a warning", () => {
  expect(faultsOf({ settings: { ...settings, labels: { depth: "A", dept: "B" } } })).toMatchObject([
    { isWarning: true, message: expect.stringContaining('"dept"; did you mean "depth"?') },
  ]);
});

test("a plugin keeps a name that Guildhall took after its first release", () => {
  expect(
    faultsOf({ id: "market", ...withDig({ route: "GET /v1/listings", access: "member" }) }),
  ).toEqual([
    {
      index: 0,
      isWarning: true,
      message:
        "feature market: it takes the route GET /v1/listings, so the built-in one is left out",
    },
  ]);
});

test("the built-in features would pass as plugins", () => {
  const features = knownFeatures();
  for (const feature of features) delete feature.builtIn;
  expect(findFeatureFaults(features, (own) => own).map(({ message }) => message)).toEqual([]);
});

test("English stands in for the other languages", async () => {
  const features = [defineFeature({ id: "digging", chat: [dig], strings: { en } })];
  const ann = await (await openHall({ features })).join("ann");
  expect((await ann.chat(".dig", { locale: "fa" })).text).toBe("You dug.");
  expect(JSON.stringify(await ann.chat(".help dig", { locale: "fa" }))).toContain("Dig a hole");
});

test("a program's own feature starts with a warning, and help still works", async () => {
  const warn = vi.spyOn(process, "emitWarning").mockReturnValue();
  const hall = await openHall({ features: [defineFeature({ id: "digging", chat: [dig] })] });
  expect(warn.mock.calls[0][0]).toContain('feature digging: strings.en: add "command.dig"');
  expect(JSON.stringify(await (await hall.join("ann")).chat(".help dig"))).toContain(".dig");
});
