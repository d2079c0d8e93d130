import { isAlias, isMap, isScalar, isSeq, Lexer, LineCounter, parseDocument } from "yaml";
import type { ParsedNode, Scalar, YAMLMap, YAMLSeq } from "yaml";
import { isTree } from "../../engine/index.ts";
import type { Mistake } from "./mistakes.ts";
import { doubtAbout, readNumber, readRun } from "./numbers.ts";
import { adviseOn } from "./syntax.ts";

const DEPTH_LIMIT = 32;
const TOO_DEEP = `this is nested more than ${DEPTH_LIMIT} deep`;
/** In characters, with every alias written out. */
const EXPANDED_LIMIT = 4_000_000;

/** Parsing takes some microseconds for each. Five thousand ordinary definitions have fewer. */
const TOKEN_LIMIT = 400_000;

type Path = readonly PropertyKey[];

export interface Parsed {
  value: unknown;
  mistakes: Mistake[];
  /** False when the file's structure is so broken that `value` means nothing. */
  usable: boolean;
  /** The line of a path, or of as much of it as the file has. */
  lineOf: (path: Path) => number | undefined;
}

const nameOf = (path: Path): string => path.map(String).join(".");

const isNumeric = (node: unknown): node is Scalar.Parsed =>
  isScalar(node) && typeof node.value === "number";

/** Whether only a comma stands between two numbers. */
const touches = (left: unknown, right: unknown): boolean =>
  isNumeric(left) && isNumeric(right) && right.range[0] === left.range[1] + 1;

/** Turns YAML's nodes into plain values, and notes the line of each. */
class Reading {
  readonly mistakes: Mistake[] = [];
  readonly lines = new Map<string, number>();
  usable = true;
  readonly #counter: LineCounter;
  readonly #isJson: boolean;
  readonly #anchors = new Map<string, { value: unknown; size: number }>();
  #aliased = 0;

  constructor(counter: LineCounter, isJson: boolean) {
    this.#counter = counter;
    this.#isJson = isJson;
  }

  read(node: ParsedNode, path: Path): unknown {
    if (!this.usable) return undefined;
    if (path.length > DEPTH_LIMIT) return this.#giveUp(node, TOO_DEEP);
    if (isAlias(node)) {
      const anchor = this.#anchors.get(node.source);
      if (!anchor) return this.#giveUp(node, `no &${node.source} ends before this alias`);
      this.#aliased += anchor.size;
      if (this.#aliased <= EXPANDED_LIMIT) return anchor.value;
      return this.#giveUp(node, "the aliases up to here repeat too much; use fewer of them");
    }
    const before = this.#aliased;
    let value: unknown;
    if (isMap(node)) value = this.#readMap(node, path);
    else value = isSeq(node) ? this.#readList(node, path) : this.#readScalar(node, path);
    const size = node.range[1] - node.range[0] + this.#aliased - before;
    if (node.anchor) this.#anchors.set(node.anchor, { value, size });
    return value;
  }

  #readScalar(node: Scalar.Parsed, path: Path): unknown {
    const { value, source, type, tag } = node;
    if (type !== "PLAIN" || tag) return value;
    if (typeof value === "string") return readNumber(value) ?? value;
    const doubt = !this.#isJson && doubtAbout(source);
    if (doubt) this.#report(node, path, doubt);
    return value;
  }

  #readList({ items: nodes, flow }: YAMLSeq.Parsed, path: Path): unknown[] {
    const values: unknown[] = [];
    for (let start = 0, end = 1; start < nodes.length; start = end++) {
      while (flow && touches(nodes[end - 1], nodes[end]) && !this.#isJson) end++;
      const node = nodes[start] as ParsedNode;
      const here = [...path, values.length];
      this.lines.set(nameOf(here), this.#lineOf(node));
      const run = nodes.slice(start, end) as Scalar.Parsed[];
      const read = run.length > 1 ? readRun(run.map((n) => n.source)) : [this.read(node, here)];
      if (typeof read === "string") this.#giveUp(node, read);
      else for (const value of read) values.push(value);
    }
    return values;
  }

  #readMap({ items }: YAMLMap.Parsed, path: Path): Record<string, unknown> {
    const entries = new Map<string, unknown>();
    const inherited: object[] = [];
    const seen = new Map<string, number>();
    for (let index = 0; index < items.length; index++) {
      const { key, value } = items[index] as (typeof items)[number];
      if (!isScalar(key) || key.value === "__proto__") {
        this.#giveUp(key, "this cannot be a key; put text that starts with { or [ in quotes");
        continue;
      }
      const name = typeof key.value === "string" ? key.value : key.source;
      const here = [...path, name];

      // Inside { }, YAML takes the groups of 1,000,000 for keys with no value.
      const groups = isNumeric(value) ? [value] : [];
      for (let next = items[index + 1]; next && !next.value; next = items[index + 1]) {
        if (!touches(groups.at(-1), next.key)) break;
        groups.push(next.key as Scalar.Parsed);
        index++;
      }

      if (seen.has(name)) {
        this.#report(key, here, `this is already on line ${seen.get(name)}; rename or remove one`);
        continue;
      }
      seen.set(name, this.#lineOf(key));
      this.lines.set(nameOf(here), this.#lineOf(key));

      if (!value || (isScalar(value) && value.value === null && value.source === "")) {
        this.#reportBlank(key, here);
      } else if (groups.length > 1) {
        const typed = groups.map(({ source }) => source).join(",");
        entries.set(name, readNumber(typed) ?? typed);
      } else if (name === "<<") inherited.push(...this.#readMerged(value, path));
      else entries.set(name, this.read(value, here));
    }
    const merged = inherited.reverse().flatMap((each) => Object.entries(each));
    return Object.fromEntries([...merged, ...entries]);
  }

  #readMerged(node: ParsedNode, path: Path): object[] {
    const parts = [this.read(node, path)].flat();
    if (this.usable && !parts.every(isTree)) {
      this.#report(node, path, "<< takes an alias of keys with values, such as *base");
    }
    return parts.filter(isTree);
  }

  /** A section with only comments under it is no mistake. Any other blank is. */
  #reportBlank(key: ParsedNode, path: Path): void {
    if (path[0] === "features") {
      this.#report(key, path, "write [] for none, or leave it out for all");
    } else if (String(path.at(-1)).includes(":")) {
      this.#report(key, path, "put a space after the colon");
    } else if (path[0] === "events" && path.length === 2) {
      this.#report(key, path, "write {} for an event with no fields");
    } else if (path.length > 1) {
      this.#report(key, path, "this has no value; put text with a # or a comma in quotes");
    }
  }

  #lineOf(node: ParsedNode): number {
    return this.#counter.linePos(node.range[0]).line;
  }

  #report(node: ParsedNode, path: Path, message: string): void {
    this.mistakes.push({ line: this.#lineOf(node), path: nameOf(path), message });
  }

  #giveUp(node: ParsedNode, message: string): undefined {
    this.#report(node, [], message);
    this.usable = false;
  }
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** A quick look at the tokens, which spares the parser a file that would keep it for seconds. */
function findExcess(text: string): Mistake | undefined {
  let [count, depth, line] = [0, 0, 1];
  for (const token of new Lexer().lex(text)) {
    if (token === "[" || token === "{") depth++;
    else if (token === "]" || token === "}") depth--;
    else if (token.includes("\n")) line += token.split("\n").length - 1;
    if (depth > DEPTH_LIMIT) return { line, message: TOO_DEEP };
    if (++count > TOKEN_LIMIT) return { line, message: "the file has too many values by here" };
  }
  return undefined;
}

const unusable = (mistake: Mistake): Parsed => ({
  value: undefined,
  mistakes: [mistake],
  usable: false,
  lineOf: () => undefined,
});

/** Reads YAML, and so JSON too. It never throws. */
export function parse(text: string): Parsed {
  const excess = findExcess(text);
  if (excess) return unusable(excess);
  const lineCounter = new LineCounter();
  const options = { lineCounter, prettyErrors: false, uniqueKeys: false, resolveKnownTags: false };
  const document = parseDocument(text, { ...options, schema: "core" });
  const reading = new Reading(lineCounter, isJson(text));

  // After one fault of syntax the parser is lost, and its further complaints mislead.
  const faults = [...document.errors, ...document.warnings];
  const fault = faults.find(({ code }) => code === "TAB_AS_INDENT") ?? faults[0];
  if (fault) {
    const { line } = lineCounter.linePos(fault.pos[0]);
    const isTooDeep = fault.code === "RESOURCE_EXHAUSTION";
    return unusable(isTooDeep ? { line, message: TOO_DEEP } : adviseOn(fault, text, line));
  }

  const value = (document.contents && reading.read(document.contents, [])) ?? {};
  const lineOf = (path: Path): number | undefined =>
    path.length === 0 ? undefined : (reading.lines.get(nameOf(path)) ?? lineOf(path.slice(0, -1)));
  return { value, mistakes: reading.mistakes, usable: reading.usable, lineOf };
}
