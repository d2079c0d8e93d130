import { getEncoding } from "encoding-sniffer/sniffer";
import { Refusal } from "guildhall/sdk";

const SAMPLE = 2 ** 17;

/** What comes along when a table is copied from a chat. */
const FENCE = /^```\w*$/gm;

const FOREIGN = { "504b0304": "XLSX", d0cf11e0: "XLS", "53514c697465": "SQLite", "1f8b": "gzip" };

function refuseOtherKinds(head: Buffer): void {
  const magic = head.toString("hex", 0, 8);
  const kind = Object.entries(FOREIGN).find(([each]) => magic.startsWith(each))?.[1];
  if (kind) throw new Refusal("invalid_import_kind", { kind });
}

/** A byte of a code page becomes U+FFFD. Code pages agree with UTF-8 on digits and delimiters. */
function* decode(bytes: Iterator<Uint8Array>): Generator<string> {
  const first: Uint8Array[] = [];
  let next = bytes.next();
  for (let size = 0; !next.done && size < SAMPLE; next = bytes.next()) {
    first.push(next.value);
    size += next.value.length;
  }
  const head = Buffer.concat(first);
  refuseOtherKinds(head);
  const decoder = new TextDecoder(getEncoding(head, { defaultEncoding: "utf-8", maxBytes: 3 }));
  yield decoder.decode(head, { stream: true });
  for (; !next.done; next = bytes.next()) yield decoder.decode(next.value, { stream: true });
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
  if (head.split("\n", 1).join().includes("\0")) throw new Refusal("invalid_import_binary");
  return { head, rest };
}

export function* allOf({ head, rest }: Text): Generator<string> {
  yield head;
  yield* rest;
}

export function* linesOf(text: Text): Generator<string> {
  let begun = "";
  for (const piece of allOf(text)) {
    const [first = "", ...others] = piece.split("\n");
    const lines = [begun + first, ...others];
    begun = lines.pop() ?? "";
    yield* lines;
  }
  yield begun;
}

export function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
