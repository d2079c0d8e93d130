import { isUtf8 } from "node:buffer";
import { Refusal } from "guildhall/sdk";

const SAMPLE = 2 ** 17;

/** What comes along when a table is copied from a chat. */
const FENCE = /^```\w*$/gm;

const FOREIGN = { "504b0304": "XLSX", d0cf11e0: "XLS", "53514c697465": "SQLite", "1f8b": "gzip" };

function encodingOf(head: Buffer): string {
  const mark = head.toString("hex", 0, 8);
  const kind = Object.entries(FOREIGN).find(([magic]) => mark.startsWith(magic))?.[1];
  if (kind) throw new Refusal("invalid_import_kind", { kind });
  if (/^(fffe|..00..00)/.test(mark)) return "utf-16le";
  if (/^(feff|00..00)/.test(mark)) return "utf-16be";
  // The sample may end inside a character.
  const isWhole = [0, 1, 2, 3].some((cut) => isUtf8(head.subarray(0, head.length - cut)));
  return isWhole ? "utf-8" : "latin1";
}

function* decode(bytes: Iterator<Uint8Array>): Generator<string> {
  const first: Uint8Array[] = [];
  let next = bytes.next();
  for (let size = 0; !next.done && size < SAMPLE; next = bytes.next()) {
    first.push(next.value);
    size += next.value.length;
  }
  const head = Buffer.concat(first);
  const decoder = new TextDecoder(encodingOf(head));
  // A code page can't be told from the bytes. All agree on digits and spaces, which is enough.
  const trusted = (text: string): string =>
    decoder.encoding.startsWith("utf") ? text : text.replace(/[^\0-\x7f\xa0]/g, "\ufffd");

  yield trusted(decoder.decode(head, { stream: true }));
  for (; !next.done; next = bytes.next())
    yield trusted(decoder.decode(next.value, { stream: true }));
  yield decoder.decode();
}

export interface Text {
  /** The beginning, which is enough to tell the format by. */
  head: string;
  rest: Iterable<string>;
}

/** A file's text in pieces, whatever its encoding, with every line ended by `\n`. */
export function textOf(bytes: Iterable<Uint8Array>): Text {
  function* pieces(): Generator<string, undefined> {
    let afterReturn = false;
    for (const piece of decode(bytes[Symbol.iterator]())) {
      const text = (afterReturn ? piece.replace(/^\n/, "") : piece).replace(/\r\n?/g, "\n");
      yield text.replace(FENCE, "");
      afterReturn = piece.endsWith("\r");
    }
  }
  const rest = pieces();
  const head = (rest.next().value ?? "").replace(/^\ufeff+/, "");
  if (head.trim() === "") throw new Refusal("invalid_import_empty");
  if (head.split("\n", 1).join().includes("\0"))
    throw new Refusal("invalid_import_kind", { kind: "binary" });
  return { head, rest };
}

export function* allOf({ head, rest }: Text): Generator<string> {
  yield head;
  yield* rest;
}

export function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
