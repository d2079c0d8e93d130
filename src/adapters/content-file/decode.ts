import { createTextFileResource } from "cspell-io";
import type { Mistake } from "./mistakes.ts";

const FAULTS: [pattern: RegExp, message: string][] = [
  [/\ufffd/, "this is not UTF-8 or UTF-16 text; save the file as UTF-8"],
  [/[^\P{Cc}\t\n]/u, "there is a control character here; save the file as plain UTF-8 text"],
  [/^ *[^\P{Zs} ]/mu, "this is indented with a special space, as copied from a page; use spaces"],
  [/^ *[\w.]+:[^\P{Zs} ]/mu, "a special space follows the colon; use an ordinary one"],
  [/^```/m, "this is a Markdown fence; remove the line"],
  [/^[ \t]*\/\/ /m, "a comment starts with #"],
  [/^\s*$/, "the file is empty; write {} for the built-in content alone"],
];

/** The text of a file in UTF-8 or UTF-16, with or without a byte-order mark, and with \n for every line ending. */
export function decode(bytes: Uint8Array): string | Mistake {
  const text = createTextFileResource({ url: new URL("file:///"), content: new Uint8Array(bytes) })
    .getText()
    .replace(/\r{1,2}\n|\r/g, "\n");
  for (const [pattern, message] of FAULTS) {
    const at = text.search(pattern);
    if (at >= 0) return { line: text.slice(0, at).split("\n").length, message };
  }
  return text;
}
