import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

/** Each expected error also shows that the type in question is not `any`. */
const PLUGIN = `
import { command, defineFeature, z } from "guildhall/sdk";
import { defineWeb, hooksFor, html, useMe, useNotice, useRead } from "guildhall/web";
// @ts-expect-error
import { signOut } from "guildhall/web";
import { HELD, rooms } from "guildhall/web/saucer";

const digging = defineFeature({
  id: "digging",
  operations: [
    command({
      name: "dig",
      summary: "Digs.",
      route: "POST /v1/players/{id}/holes",
      access: "self",
      input: z.object({ depth: z.int() }),
      result: z.object({ found: z.int() }),
      run: async () => ({ found: 1 }),
    }),
  ],
});
const { useCommand } = hooksFor<typeof digging>();

function Page() {
  const dig = useCommand("POST /v1/players/{id}/holes", HELD);
  void dig.send({ depth: 1 }).then((reply) => reply?.result.found.toFixed());
  useNotice<{ found: number }>("dug", ({ found }) => found.toFixed());
  // @ts-expect-error
  void dig.send({ depth: "deep" });
  // @ts-expect-error
  useCommand("POST /v1/players/{id}/hills");
  // @ts-expect-error
  useRead("GET /v1/realm", {}).data?.features.toFixed();
  // @ts-expect-error
  useMe().name.toFixed();
  return html\`<p>Dig</p>\`;
}

// @ts-expect-error
rooms.add({ id: "dig" });
export default defineWeb({ pages: [{ path: "/dig", title: "Dig", Component: Page }] });
`;

/** A plugin has the types of all that the built-in games' pages import. */
const GAMES = readdirSync("src/games", { recursive: true })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => readFileSync(join("src/games", path), "utf8"))
  .flatMap((text) => [...text.matchAll(/\{([^}]*)\} from "guildhall\/web"/g)])
  .flatMap(([, names]) => names.match(/(?<!as )\b(?!(?:type|as)\b)\w+/g));

test("the built package types a plugin's pages, with its own routes", () => {
  const folder = mkdtempSync(join(tmpdir(), "guildhall-types-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(resolve("."), join(folder, "node_modules/guildhall"), "junction");
  writeFileSync(join(folder, "page.mts"), PLUGIN);
  writeFileSync(
    join(folder, "games.mts"),
    `export type { ${[...new Set(GAMES)]} } from "guildhall/web";`,
  );
  const tsc = resolve("node_modules/typescript-native/bin/tsc");
  const flags = "--noEmit --strict --skipLibCheck --module nodenext page.mts games.mts".split(" ");
  const { status, stdout } = spawnSync(process.execPath, [tsc, ...flags], {
    cwd: folder,
    encoding: "utf8",
  });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});
