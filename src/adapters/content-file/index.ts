import { readFile, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { compileContent, ContentError, dangersOf, isTree } from "../../engine/index.ts";
import type { Content, ContentProblem, Feature, Tree } from "../../engine/index.ts";
import { prove } from "../../proofs/index.ts";
import { loadPlugins, type KnownFeatures, type Plugins } from "../plugins/index.ts";
import { decode } from "./decode.ts";
import { findDoubts } from "./doubts.ts";
import { ContentFileError, describeMistake, type Mistake } from "./mistakes.ts";
import { parse, type Parsed } from "./parse.ts";
import { checkIcons, embedImages } from "./pictures.ts";

export { ContentFileError, describeMistake, type Mistake };

const SIZE_LIMIT = 2 ** 20;

export interface ContentFile {
  /** What the file says, but for `plugins`, to be passed as the `content` option. */
  own: Tree;
  /** The features of its plugins, to be passed as the `features` option. */
  plugins: Feature[];
  /** That, laid over the features' content and checked. */
  content: Content;
  /** What works, and is probably not meant. */
  warnings: Mistake[];
}

const FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file; "guildhall init" writes one',
  EACCES: "you have no right to read it",
};

async function readBytes(file: string): Promise<Uint8Array> {
  let message: string;
  try {
    const facts = await stat(file);
    if (facts.isFile() && facts.size <= SIZE_LIMIT) return await readFile(file);
    message = facts.isFile() ? "a content file may be 1 MiB at most" : "this is not a file";
  } catch (error) {
    const { code = "", message: cause } = error as NodeJS.ErrnoException;
    message = FAULTS[code] ?? cause;
  }
  throw new ContentFileError(file, [{ message }]);
}

const place = ({ lineOf }: Parsed, problems: readonly ContentProblem[]): Mistake[] =>
  problems.map(({ path, message }) => ({ line: lineOf(path), path: path.join("."), message }));

function parseFile(file: string, bytes: Uint8Array): Parsed & { value: Tree } {
  const text = decode(bytes);
  if (typeof text !== "string") throw new ContentFileError(file, [text]);
  const parsed = parse(text);
  if (!parsed.usable) throw new ContentFileError(file, parsed.mistakes);
  if (!isTree(parsed.value)) {
    const message = "expected sections such as currencies: and items:";
    throw new ContentFileError(file, [{ line: 1, message }]);
  }
  return { ...parsed, value: parsed.value };
}

async function pluginsOf(
  file: string,
  parsed: Parsed & { value: Tree },
  known: KnownFeatures,
): Promise<Plugins> {
  const plugins = await loadPlugins(parsed.value.plugins, file, known);
  for (const { id, content } of plugins.features) {
    for (const { path, message } of await checkIcons({ ...content })) {
      const text = `feature ${id}: content.${path.join(".")}: ${message}`;
      plugins.warnings.push({ path: ["plugins"], message: text });
    }
  }
  if (plugins.mistakes.length === 0) return plugins;
  // The rest is not checked, since all that refers to a plugin's content would look wrong.
  throw new ContentFileError(file, [...parsed.mistakes, ...place(parsed, plugins.mistakes)]);
}

/** As `readContentFile`, for bytes that are already read. */
export async function readContent(
  file: string,
  bytes: Uint8Array,
  known: KnownFeatures,
): Promise<ContentFile> {
  const parsed = parseFile(file, bytes);
  const plugins = await pluginsOf(file, parsed, known);

  // An editor finds the schema of a JSON file by `$schema`. Stored content never names a plugin.
  const written = Object.entries(parsed.value).filter(
    ([key]) => !["$schema", "plugins"].includes(key),
  );
  const { content: own, problems } = await embedImages(Object.fromEntries(written), dirname(file));
  let found: readonly ContentProblem[] = [...problems, ...(await checkIcons(own))];
  try {
    const content = compileContent(known(plugins.features), own);
    const proof = await prove(content);
    found = [...found, ...proof.mistakes];
    if (found.length + parsed.mistakes.length === 0) {
      const warnings = place(parsed, [
        ...plugins.warnings,
        ...[...dangersOf(content)].map(([id, message]) => ({ path: ["settings", id], message })),
        ...findDoubts(content, own),
        ...proof.warnings,
      ]);
      return { own, plugins: plugins.features, content, warnings };
    }
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    found = [...found, ...error.problems];
  }
  const reported = new Set(parsed.mistakes.map(({ path }) => path));
  const placed = place(parsed, found).filter(({ path }) => !reported.has(path));
  throw new ContentFileError(file, [...parsed.mistakes, ...placed]);
}

/**
 * Loads a content file's plugins alone. A file that cannot be read names none, so that it keeps
 * nobody from managing a realm.
 * @throws ContentFileError when a plugin is faulty.
 */
export async function readPlugins(file: string, known: KnownFeatures): Promise<Feature[]> {
  let parsed;
  try {
    parsed = parseFile(file, await readBytes(file));
  } catch (error) {
    if (error instanceof ContentFileError) return [];
    throw error;
  }
  return (await pluginsOf(file, parsed, known)).features;
}

/**
 * Reads a YAML or JSON content file, loads its plugins, and checks it against all the features.
 * @throws ContentFileError with every mistake and its line.
 */
export const readContentFile = async (file: string, known: KnownFeatures): Promise<ContentFile> =>
  readContent(file, await readBytes(file), known);
