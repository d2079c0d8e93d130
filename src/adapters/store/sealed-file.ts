// Backups and archives are gzipped JSON lines: a header, the content, and last a digest of all before it.
import { createHash, randomBytes } from "node:crypto";
import { createReadStream } from "node:fs";
import { open, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import type { z } from "zod";

type Kind = "backup" | "archive";

export const PARTIAL = ".partial";
export const NEWER = "a newer Guildhall wrote it. Upgrade Guildhall";

const NEWLINE = 10;
const SEAL = '{"sha256":';
const DAMAGED = "the file is damaged or cut short";
const FILE_FAULTS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "this user may not read it",
};

const notA = (kind: Kind): string => `it is not a Guildhall ${kind}`;

const begins = (line: Buffer, text: string): boolean =>
  line.toString("utf8", 0, text.length) === text;

const isHeader = (line: Buffer, kind: Kind): boolean => begins(line, `{"guildhall":"${kind}",`);

const sealOf = (digest: string): string => `${SEAL}"${digest}"}\n`;

async function* linesOf(file: string, kind: Kind): AsyncGenerator<Buffer> {
  const unzipped = createGunzip({ chunkSize: 2 ** 16 });
  // Whatever goes wrong here also ends the loop below, which reports it.
  pipeline(createReadStream(file), unzipped).catch(() => undefined);
  let pieces: Buffer[] = [];
  try {
    for await (let chunk of unzipped as AsyncIterable<Buffer>) {
      for (let end; (end = chunk.indexOf(NEWLINE) + 1) > 0; chunk = chunk.subarray(end)) {
        yield Buffer.concat([...pieces, chunk.subarray(0, end)]);
        pieces = [];
      }
      if (chunk.length > 0) pieces.push(chunk);
    }
  } catch (cause) {
    const { code = "", message } = cause as NodeJS.ErrnoException;
    const unzipping = message === "incorrect header check" ? notA(kind) : DAMAGED;
    throw new Error(code.startsWith("Z_") ? unzipping : (FILE_FAULTS[code] ?? message), { cause });
  }
  if (pieces.length > 0) yield Buffer.concat(pieces);
}

export function parseLine<T>(schema: z.ZodType<T>, line: Buffer): T {
  try {
    return schema.parse(JSON.parse(line.toString()));
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
}

export async function beginsAs(file: string, kind: Kind): Promise<boolean> {
  const lines = linesOf(file, kind);
  const first = await lines.next().catch(() => undefined);
  await lines.return(undefined);
  return first?.done === false && isHeader(first.value, kind);
}

/** Reads a file to its end, and throws unless it is whole. Lines are seen before that is known. */
export async function readSealed<Header>(
  file: string,
  kind: Kind,
  readHeader: (line: Buffer) => Header,
  onLine: (line: Buffer, header: Header) => Promise<void> | void,
): Promise<{ header: Header; sha256: string }> {
  const hash = createHash("sha256");
  let header: Header | undefined;
  let sha256: string | undefined;
  for await (const line of linesOf(file, kind)) {
    if (sha256 !== undefined) throw new Error(DAMAGED);
    if (header === undefined) {
      if (!isHeader(line, kind)) throw new Error(notA(kind));
      header = readHeader(line);
    } else if (begins(line, SEAL)) {
      sha256 = hash.copy().digest("hex");
      if (line.toString().trimEnd() !== sealOf(sha256).trimEnd()) throw new Error(DAMAGED);
    } else await onLine(line, header);
    hash.update(line);
  }
  if (header === undefined || sha256 === undefined) throw new Error(DAMAGED);
  return { header, sha256 };
}

async function sync(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/**
 * Writes lines, some at a time, to a partial file beside `file`, and returns their digest.
 * @param giveName Puts the partial file, once it is whole and on the disk, in the place of `file`.
 */
export async function writeSealed(
  file: string,
  lines: AsyncIterable<readonly object[]>,
  giveName: (partial: string, sha256: string) => Promise<void>,
): Promise<string> {
  const hash = createHash("sha256");
  let sha256 = "";
  async function* chunks(): AsyncGenerator<Buffer> {
    for await (const some of lines) {
      const chunk = Buffer.from(some.map((line) => `${JSON.stringify(line)}\n`).join(""));
      hash.update(chunk);
      yield chunk;
    }
    sha256 = hash.digest("hex");
    yield Buffer.from(sealOf(sha256));
  }

  const partial = `${file}.${randomBytes(4).toString("hex")}${PARTIAL}`;
  try {
    // It holds players' data, and a backup also the key that signs their tokens.
    await pipeline(chunks, createGzip({ level: 3 }), (zipped) =>
      writeFile(partial, zipped, { mode: 0o600 }),
    );
    await sync(partial, "r+");
    await giveName(partial, sha256);
    if (process.platform !== "win32") await sync(dirname(file), "r");
    return sha256;
  } finally {
    await rm(partial, { force: true });
  }
}
