// JSON.parse would round the ids, needs the whole file at once, and knows no line numbers. The
// streaming libraries refuse the bare NaN and Infinity that Python bots write.
import { Refusal } from "guildhall/sdk";
import { excerpt, Literal, type Cell } from "./cells.ts";
import { countLines } from "./text.ts";

/** No token is longer, so with this much in hand none is cut in two. */
const LOOKAHEAD = 2 ** 16;
export const DEPTH_LIMIT = 32;

const GAP = /\s+|\/\/.*|\/\*[^]*?\*\//y;
const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"/y;
/** Python writes Infinity and NaN bare. */
const WORD = /true|false|null|NaN|-?Infinity|-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const WRAPPER = /^\$(number(Long|Int|Double|Decimal)|oid)$/;

/** An object's values by their dotted paths. Lists are left out. */
export type Fields = Map<string, Cell>;

/** Walks JSON that arrives in pieces. It lets comments and a comma after the last item pass. */
export class Scanner {
  line: number;
  readonly #pieces: Iterator<string>;
  #text = "";
  #at = 0;
  #ended = false;

  constructor(pieces: Iterable<string>, line = 1) {
    this.#pieces = pieces[Symbol.iterator]();
    this.line = line;
  }

  /** The next character that matters, or nothing at the end. */
  peek(): string {
    for (;;) {
      while (!this.#ended && this.#text.length - this.#at < LOOKAHEAD) {
        const next = this.#pieces.next();
        if (next.done) this.#ended = true;
        else [this.#text, this.#at] = [this.#text.slice(this.#at) + next.value, 0];
      }
      const character = this.#text.charAt(this.#at);
      if (character > " " && character <= "~" && character !== "/") return character;
      const gap = this.#match(GAP);
      if (gap === undefined) return character;
      this.line += countLines(gap);
    }
  }

  /** Whether another document follows. People join them with a comma, or with nothing. */
  hasMore(): boolean {
    if (this.peek() === ",") this.#at++;
    return this.peek() !== "";
  }

  /** Calls `visit` at each item of a list, which it must read. */
  items(visit: () => void): void {
    this.#within("[", "]", visit);
  }

  /** Calls `visit` at each value of an object, which it must read. */
  members(visit: (key: string) => void): void {
    this.#within("{", "}", () => {
      const key = this.#string();
      this.#expect(":");
      this.peek();
      visit(key);
    });
  }

  /** Reads any value into `fields`, at and under a path. */
  read(fields: Fields = new Map(), path = "", depth = 0): Fields {
    if (depth > DEPTH_LIMIT) this.fail();
    const next = this.peek();
    if (next === "[") this.items(() => this.read(new Map(), "", depth + 1));
    else if (next === "{") this.members((key) => this.member(fields, path, key, depth));
    else {
      const cell = next === '"' ? this.#string() : new Literal(this.#match(WORD) ?? this.fail());
      // A key that comes twice has no one value.
      fields.set(path, fields.has(path) ? `${path} ×2` : cell);
    }
    return fields;
  }

  /** Reads one value of an object, and unwraps MongoDB's `{ "$numberLong": "1" }` and its kin. */
  member(fields: Fields, path: string, key: string, depth = 0): void {
    if (WRAPPER.test(key) && this.peek() === '"') {
      fields.set(path, new Literal(this.#string(), key === "$numberDouble"));
    } else this.read(fields, path === "" ? key : `${path}.${key}`, depth + 1);
  }

  fail(): never {
    const near = excerpt(this.#text.slice(this.#at, this.#at + 20));
    const { line } = this;
    if (near === "") throw new Refusal("invalid_import_cut", { line });
    throw new Refusal("invalid_import_json", { line, near });
  }

  #within(open: string, close: string, visit: () => void): void {
    this.#expect(open);
    while (this.peek() !== close) {
      visit();
      if (this.peek() !== close) this.#expect(",");
    }
    this.#at++;
  }

  #expect(character: string): void {
    if (this.peek() !== character) this.fail();
    this.#at++;
  }

  #match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#at;
    if (!pattern.test(this.#text)) return undefined;
    return this.#text.slice(this.#at, (this.#at = pattern.lastIndex));
  }

  #string(): string {
    const quoted = this.#match(STRING) ?? this.fail();
    try {
      return quoted.includes("\\") ? (JSON.parse(quoted) as string) : quoted.slice(1, -1);
    } catch {
      return this.fail();
    }
  }
}
