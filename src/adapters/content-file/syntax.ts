// The parser's own words for a fault are about its grammar. These say what to type.
import type { YAMLError } from "yaml";

const INDENTATION = "check the indentation: keys of one level start in the same column";
const IN_QUOTES = 'put text with a colon in quotes, as in name: "Act 1: Dawn"';

const BY_CODE: Partial<Record<YAMLError["code"], string>> = {
  TAB_AS_INDENT: "this is indented with a tab, which YAML forbids; use spaces",
  MULTIPLE_DOCS: "a second document starts here; remove the ---",
  BLOCK_AS_IMPLICIT_KEY: `check the indentation here and on the next line, and ${IN_QUOTES}`,
  BLOCK_IN_FLOW: `a comma is missing inside { } or [ ]; or else ${IN_QUOTES}`,
};

const unquoted = (line = ""): string => line.replace(/"[^"]*"/g, '""');

/** Where a fault of syntax is, and its cure. `line` is where the parser noticed it, from 1. */
export function adviseOn(
  { code, message }: YAMLError,
  text: string,
  line: number,
): { line: number; message: string } {
  const lines = text.split("\n", line);
  const [here, before] = [unquoted(lines[line - 1]), unquoted(lines[line - 2])];
  if (code === "UNEXPECTED_TOKEN" && /\{\w+\}/.test(here)) {
    return { line, message: 'put text with { } in quotes, as in name: "Win {goal} races"' };
  }
  if (!/^Flow \w+ .*end with a/.test(message)) {
    return { line, message: BY_CODE[code] ?? (code === "BAD_INDENT" ? INDENTATION : message) };
  }
  // A # starts a comment, which swallows the bracket. That shows only on the next line.
  const coloured = [here, before].findIndex((each) => /: +#[\da-f]{3}/i.test(each));
  return coloured < 0
    ? { line, message: `a closing ${message.at(-1)} is missing here or just above` }
    : { line: line - coloured, message: 'put a colour in quotes, as in color: "#ffcc00"' };
}
