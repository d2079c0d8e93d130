import { readSync } from "node:fs";
import { Refusal, type Params } from "guildhall/sdk";
import { type UploadedFile } from "../../../engine/index.ts";
import { readImport, type Reading, type ReadOptions } from "./index.ts";

const PIECE = 2 ** 16;
const COLUMNS_LISTED = 200;

export interface Upload {
  /** The file's column names, as far as they could be told. */
  names: string[];
  /** A refusal is plain data here, since an error loses its class between threads. */
  outcome: { reading: Reading } | { refusal: { code: string; params: Params } };
}

function* piecesOf(file: Uint8Array | UploadedFile): Generator<Uint8Array> {
  const size = file instanceof Uint8Array ? file.length : file.size;
  for (let at = 0; at < size; at += PIECE) {
    if (file instanceof Uint8Array) yield file.subarray(at, at + PIECE);
    else {
      const piece = Buffer.allocUnsafe(PIECE);
      yield piece.subarray(0, readSync(file.descriptor, piece, 0, PIECE, at));
    }
  }
}

/** It runs on a worker thread. */
export async function readUpload(
  input: ReadOptions & { file: Uint8Array | UploadedFile },
): Promise<Upload> {
  let names: string[] = [];
  const onColumns = (found: readonly string[]): void => {
    names = found.slice(0, COLUMNS_LISTED).map((name) => name.slice(0, 200));
  };
  try {
    const reading = await readImport(piecesOf(input.file), { ...input, onColumns });
    return { names, outcome: { reading } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { names, outcome: { refusal: { code: error.code, params: error.params } } };
  }
}
