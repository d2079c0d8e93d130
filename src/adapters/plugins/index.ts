import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { isTree, type ContentProblem, type Feature } from "../../engine/index.ts";
import { importFrom } from "../threads/plugin-imports.ts";
import { findFeatureFaults, type KnownFeatures } from "./checks.ts";

export { findFeatureFaults, type KnownFeatures };

export interface Plugins {
  features: Feature[];
  /** Each has the path of its entry in the content file. */
  mistakes: ContentProblem[];
  warnings: ContentProblem[];
}

const isPath = (name: string): boolean => /^(\.\.?[\\/]|[\\/]|[a-z]:[\\/])/i.test(name);

function explainFailure(name: string, error: unknown, file: string): string {
  const { code, message = String(error), stack = "" } = (error ?? {}) as NodeJS.ErrnoException;
  // As opposed to an import that the plugin makes.
  const isOwnImport = message.includes(`imported from ${file}`);
  if (code === "ERR_UNSUPPORTED_DIR_IMPORT" && isOwnImport) {
    return `"${name}" is a folder; name its module, such as ${name.replace(/\/$/, "")}/index.js`;
  }
  if (code === "ERR_MODULE_NOT_FOUND" && isOwnImport) {
    return isPath(name)
      ? `there is no file "${name}"; give a path from the content file's folder`
      : `no package "${name}" is installed beside the content file; a path starts with ./`;
  }
  if (error instanceof SyntaxError && /outside a module|Unexpected token 'export'/.test(message)) {
    return `"${name}" was read as CommonJS; name it .mjs, or put "type": "module" in its package.json`;
  }
  const frames = stack.match(/file:\/\/[^\s)]+:\d+/g) ?? [];
  const ownCode = new URL("../..", import.meta.url).href;
  const place = frames.find((frame) => !frame.startsWith(ownCode));
  const cause = error instanceof SyntaxError ? String(error) : message;
  // Node tells a program nothing of where a module's syntax is wrong.
  const advice = error instanceof SyntaxError ? "; run the module with node to see the line" : "";
  return `"${name}" failed to load: ${cause}${place ? ` (at ${place})` : advice}`;
}

/** The features of one entry, or else why it has none. */
async function load(name: unknown, file: string): Promise<unknown[] | string> {
  if (typeof name !== "string") return "expected a path such as ./digging.js, or a package's name";
  const from = pathToFileURL(file).href;
  const target = isPath(name)
    ? pathToFileURL(resolve(file, "..", name.replaceAll("\\", "/"))).href
    : name;
  try {
    const exported = [(await importFrom(target, from)).default].flat();
    if (exported.length > 0 && exported.every((each) => isTree(each) && "id" in each)) {
      return exported;
    }
    return `"${name}" must export a feature, or a list of them, as in: export default defineFeature({ id: "digging" })`;
  } catch (error) {
    return explainFailure(name, error, file);
  }
}

/** Imports and checks what a content file lists under `plugins`, in that order. */
export async function loadPlugins(
  listed: unknown,
  file: string,
  known: KnownFeatures,
): Promise<Plugins> {
  const plugins: Plugins = { features: [], mistakes: [], warnings: [] };
  if (listed === undefined || listed === null) return plugins;
  if (!Array.isArray(listed)) {
    const message = "expected a list in [ ], such as [./digging.js]";
    return { ...plugins, mistakes: [{ path: ["plugins"], message }] };
  }

  const paths: ContentProblem["path"][] = [];
  for (const [index, name] of listed.entries()) {
    const [path, found] = [["plugins", index], await load(name, resolve(file))];
    if (typeof found === "string") plugins.mistakes.push({ path, message: found });
    else {
      plugins.features.push(...(found as Feature[]));
      paths.push(...found.map(() => path));
    }
  }
  for (const { index, message, isWarning } of findFeatureFaults(plugins.features, known)) {
    plugins[isWarning ? "warnings" : "mistakes"].push({ path: paths[index] ?? [], message });
  }
  return plugins;
}
