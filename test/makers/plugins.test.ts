// Plugins in a folder with no node_modules, as beside a checkout or a global install.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { createClient } from "../../src/sdk/client/index.ts";
import { runCli, startServer } from "../support/cli.ts";
import { rawSql, scratchFolder } from "../support/databases.ts";

const SAVING = `
import { command, defineDocument, defineFeature, effect, Refusal, schemas, z } from "guildhall/sdk";
import { defineTask } from "guildhall";
const saves = defineDocument({ kind: "saves", version: 1, schema: z.object({ data: z.string() }) });
const shared = { summary: "Saves.", result: z.object({ data: z.string() }) };
const put = (ctx, { data }) => {
  if (data === "") throw new Refusal("blank_save");
  ctx.put(saves, ctx.player, { data });
  return { data };
};
export default [defineFeature({
  id: "saving",
  documents: [saves],
  privacy: { own: [saves] },
  operations: [
    command({ ...shared, name: "save", route: "PUT /v1/players/{id}/save", access: "self",
      input: z.strictObject({ data: z.string() }), run: put }),
    command({ ...shared, name: "repair_save", route: "PUT /v1/staff/players/{id}/save", access: "staff",
      input: z.strictObject({ data: z.string(), reason: schemas.StaffReason }), run: put }),
    effect({ ...shared, name: "pack_save", route: "GET /v1/packed", access: "member", input: z.strictObject({}),
      run: (ctx) => ctx.offThread(defineTask(import.meta.url, "./task.mjs", "pack"), "packed") }),
  ],
})];
`;
const TASK = `
import { ok } from "guildhall/rules";
export const pack = (data) => ({ data: ok(data).value });
`;

function folderWith(files) {
  const cwd = scratchFolder();
  const write = (name, text) => {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  };
  for (const [name, text] of Object.entries(files)) write(name, text);
  return { cwd, write, run: (line) => runCli(line.split(" "), { cwd }) };
}

test("every command loads the plugins, and one without them refuses what needs them", async () => {
  const { cwd, write, run } = folderWith({
    "game/main.yaml": "plugins: [./saving.mjs]\n",
    "game/saving.mjs": SAVING,
    "game/task.mjs": TASK,
  });
  const named = "--content game/main.yaml";
  const server = await startServer({ cwd }, `serve --port 0 ${named}`.split(" "));
  const { token } = await createClient(server).call("POST /v1/auth/guest", { name: "Ann" });
  const { call } = createClient({ url: server.url, token });
  await call("PUT /v1/players/{id}/save", { data: "level 3" });
  // Another copy's Refusal would be a fault, with status 500.
  await expect(call("PUT /v1/players/{id}/save", { data: "" })).rejects.toMatchObject({
    code: "blank_save",
  });
  expect(await call("GET /v1/packed", {})).toEqual({ data: "packed" });
  await server.stop("SIGTERM");

  const database = { data: join(cwd, "guildhall-data") };
  const stored = () => rawSql(database, "select data from documents where kind = 'saves'");
  expect((await run(`admin repair-save Ann --input-data mended --reason bug ${named}`)).code).toBe(
    0,
  );
  expect(await stored()).toEqual([{ data: '{"data":"mended"}' }]);
  expect((await run(`plan ${named}`)).stdout).toContain("nothing changes");
  expect((await run(`audit --json ${named}`)).stdout).not.toContain("unchecked");

  const deletion = "admin delete-for-player Ann --reason asked";
  expect(await run(deletion)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("“saving”"),
  });
  expect((await run("audit")).stdout).toContain("Not loaded here: saving");
  expect((await run("doctor")).stdout).toContain("runs saving, which is not loaded");
  write("guildhall.yaml", "realm: { locale: fa }\n");
  const advice = expect.stringContaining("guildhall apply --remove saving");
  expect(await run("plan")).toMatchObject({ code: 1, stdout: advice });
  expect(await run("apply")).toMatchObject({ code: 2, stderr: advice });
  expect((await run("apply --remove savng --remove saving")).stderr).toContain(
    'no feature "savng" to remove',
  );

  const { stdout } = await run("plan --remove saving");
  expect(stdout).toContain("features removed: saving");
  expect(stdout).toContain('"guildhall apply --remove saving" carries this out');
  expect(stdout).toContain('realm.locale: "en" → "fa"');
  expect((await run("apply --remove saving")).code).toBe(0);
  expect((await run(deletion)).code).toBe(0);
  expect(await stored()).toEqual([]);
  expect((await run(`plan ${named}`)).stdout).toContain("features added: saving");
});

test("a plugin that cannot be loaded is reported with its line", async () => {
  const listed = ["./gone.js", "not-installed", "./throws.mjs", "./other.mjs", "./needs.mjs"];
  const { run } = folderWith({
    "guildhall.yaml": `plugins:\n${[...listed, "./typo.mjs", "./broken.mjs", "./folder", 5, "./old.cjs"].map((name) => `  - ${name}\n`).join("")}`,
    "throws.mjs": '\nthrow new Error("no licence key");',
    "other.mjs": "export const feature = {};",
    "needs.mjs": 'import "./helper.mjs";',
    "typo.mjs": 'export default { id: "typo", operatons: [] };',
    "broken.mjs": "export default {{",
    "folder/index.js": "",
    "old.cjs": "export default {};",
  });
  const { code, stderr } = await run("check");
  expect([code, ...stderr.match(/^guildhall.*/gm)]).toEqual([
    2,
    ...[
      /^guildhall.yaml:2: plugins.0: there is no file ".\/gone.js"/,
      /^guildhall.yaml:3: .*no package "not-installed" is installed/,
      /^guildhall.yaml:4: .*no licence key \(at .*throws.mjs:2/,
      /^guildhall.yaml:5: .*must export a feature/,
      /^guildhall.yaml:6: .*failed to load: Cannot find module .*helper.mjs/,
      /^guildhall.yaml:7: .*feature typo: .*did you mean "operations"/,
      /^guildhall.yaml:8: .*SyntaxError.*run the module with node/,
      /^guildhall.yaml:9: .*is a folder/,
      /^guildhall.yaml:10: .*expected a path/,
      /^guildhall.yaml:11: .*read as CommonJS.*"type": "module"/,
    ].map((line) => expect.stringMatching(line)),
  ]);
});

test("an unknown icon in a plugin's content is a warning", async () => {
  const content = { currencies: { pearls: { name: "Pearls", icon: "oystr" } } };
  const { run } = folderWith({
    "guildhall.yaml": "plugins: [./diving.mjs]\n",
    "diving.mjs": `export default ${JSON.stringify({ id: "diving", content })};`,
  });
  const { code, stdout, stderr } = await run("check");
  expect(code).toBe(0);
  expect(stdout + stderr).toMatch(/feature diving: content.currencies.pearls.icon: .*"oystr"/);
});

test("a package is found from the content file's folder, and the schema knows it", async () => {
  const { cwd, run } = folderWith({
    "game/a.yaml": "plugins: [racing]\n",
    "game/node_modules/racing/package.json": '{ "exports": { "import": "./main.mjs" } }',
    "game/node_modules/racing/main.mjs": 'export default { id: "racing" };',
  });
  expect((await run("check game/a.yaml")).stdout).toContain("From plugins: racing.");
  await run("init game/a.yaml");
  const { properties } = JSON.parse(readFileSync(join(cwd, "game/guildhall.schema.json"), "utf8"));
  expect(properties.plugins.type).toBe("array");
  expect(properties.features.items.enum).toContain("racing");
});
