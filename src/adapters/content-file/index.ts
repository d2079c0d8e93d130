import { readFile, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { compileContent, ContentError, isTree } from "../../engine/index.ts";
import type { Content, ContentProblem, Feature, Tree } from "../../engine/index.ts";
import { decode } from "./decode.ts";
import { ContentFileError, type Mistake } from "./mistakes.ts";
import { parse } from "./parse.ts";
import { checkIcons, embedImages } from "./pictures.ts";

export { ContentFileError, type Mistake };

const SIZE_LIMIT = 2 ** 20;

export interface ContentFile {
  /** What the file says, to be passed as the `content` option. */
  own: Tree;
  /** That, laid over the features' content and checked. */
  content: Content;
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

/** As `readContentFile`, for bytes that are already read. */
export async function readContent(
  file: string,
  bytes: Uint8Array,
  features: readonly Feature[],
): Promise<ContentFile> {
  const text = decode(bytes);
  if (typeof text !== "string") throw new ContentFileError(file, [text]);
  const parsed = parse(text);
  if (!parsed.usable) throw new ContentFileError(file, parsed.mistakes);
  if (!isTree(parsed.value)) {
    const message = "expected sections such as currencies: and items:";
    throw new ContentFileError(file, [{ line: 1, message }]);
  }

  // An editor finds the schema of a JSON file by this key.
  const written = Object.entries(parsed.value).filter(([key]) => key !== "$schema");
  const { content: own, problems } = await embedImages(Object.fromEntries(written), dirname(file));
  let found: readonly ContentProblem[] = [...problems, ...(await checkIcons(own))];
  try {
    const content = compileContent(features, own);
    if (found.length + parsed.mistakes.length === 0) return { own, content };
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    found = [...found, ...error.problems];
  }
  const reported = new Set(parsed.mistakes.map(({ path }) => path));
  const placed = found
    .map(({ path, message }) => ({ line: parsed.lineOf(path), path: path.join("."), message }))
    .filter(({ path }) => !reported.has(path));
  throw new ContentFileError(file, [...parsed.mistakes, ...placed]);
}

/**
 * Reads a YAML or JSON content file, and checks it against the features.
 * @throws ContentFileError with every mistake and its line.
 */
export const readContentFile = async (
  file: string,
  features: readonly Feature[],
): Promise<ContentFile> => readContent(file, await readBytes(file), features);
