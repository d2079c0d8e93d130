// `guildhall init --plugin`: a copy of examples/digging under another name.
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { ChatFeature } from "../../chat/index.ts";
import { claimsOf } from "../../engine/index.ts";
import { knownFeatures } from "../../guildhall.ts";
import { PACKAGE_ROOT } from "./package.ts";
import type { Report } from "./reports.ts";
import { UsageError } from "./settings.ts";

const TEMPLATE = join(PACKAGE_ROOT, "examples/digging");

/** Whether a built-in feature has a name that the template would take. */
function isTaken(id: string): boolean {
  const wanted = [
    `feature ${id}`,
    `operation play_${id}`,
    `operation read_${id}`,
    ...["GET", "POST"].map((method) => `route ${method} /v1/players/{id}/${id}`),
    ...["feature", "command", "reason"].map((kind) => `message ${kind}.${id}`),
  ];
  return knownFeatures().some(
    (feature: ChatFeature) =>
      feature.settings?.id === id ||
      claimsOf(feature).some((claim) => wanted.includes(claim)) ||
      feature.chat?.some(({ name, aliases = [] }) => [name.split(" ")[0], ...aliases].includes(id)),
  );
}

function write(folder: string, id: string): string[] {
  const title = id.charAt(0).toUpperCase() + id.slice(1).replaceAll("_", " ");
  const top = readdirSync(TEMPLATE).filter((name) => /\.(js|json|yaml)$/.test(name));
  const files = [...top, ...readdirSync(join(TEMPLATE, "web")).map((name) => join("web", name))];
  for (const file of files) {
    const text = readFileSync(join(TEMPLATE, file), "utf8");
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    const renamed = text.replace(/digging/gi, (word) => (word === "digging" ? id : title));
    writeFileSync(join(folder, file), renamed, { flag: "wx" });
  }
  // The test runner and an editor find Guildhall through this link. The server needs none.
  mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
  symlinkSync(PACKAGE_ROOT, join(folder, "node_modules/guildhall"), "junction");
  // Without this, npx would look for the command in the registry. Windows lets few users link a file.
  if (process.platform !== "win32") {
    symlinkSync("../guildhall/dist/cli/main.js", join(folder, "node_modules/.bin/guildhall"));
  }
  writeFileSync(join(folder, ".gitignore"), "node_modules\nguildhall-data\n.env\n");
  return files;
}

export function initPlugin(folder: string): Report {
  const id = folder.replace(/^guildhall-plugin-/, "").replaceAll("-", "_");
  if (!/^[a-z][a-z0-9_]{1,23}$/.test(id) || id in Object.prototype) {
    throw new UsageError(
      "A plugin's name is 2 to 24 lower-case letters, digits and dashes, such as fishing.",
    );
  }
  if (isTaken(id)) throw new UsageError(`Guildhall itself uses the name ${id}. Choose another.`);
  if (existsSync(folder)) throw new UsageError(`${folder} exists already, and was left as it is.`);
  let files;
  try {
    files = write(folder, id);
  } catch (error) {
    throw new UsageError(`Cannot write ${folder}: ${(error as Error).message}.`);
  }
  const text = `Wrote the plugin ${id}. To try it:
  cd ${folder}
  node --test           runs its test
  npx guildhall serve   serves it, with its page at /${id} and the chat command .${id}
To run it in another realm, list the path of its index.js under plugins in that content file.`;
  return { json: { id, folder, files }, text };
}
