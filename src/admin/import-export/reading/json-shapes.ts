// Finds the accounts in JSON: in lists, in pages however they were joined, by id, and by server.
import { textIn } from "./cells.ts";
import { keyOf } from "./columns.ts";
import { DEPTH_LIMIT, type Fields, type Scanner } from "./scanner.ts";

const RED_BANK = "384734293238749";
const SNOWFLAKE = /^\d{17,20}$/;
const LISTS =
  /^(users|members|players|accounts|balances|leaderboard|levels|data|results|rows|records|pages)$/;
const PAGE = /^(page)?\d{1,4}$/;

/** What a walk through the JSON finds, in the file's order. */
export type Find =
  | { kind: "account"; line: number; fields: Fields; bank?: string }
  | { kind: "page"; fields: Fields }
  | { kind: "red"; isGlobal: boolean };

/** The `bank` of an account in Red's one bank for all servers. Any other is a server's id. */
export const GLOBAL_BANK = "global";

/** Whether an object has named a person by now, so that its lists are their belongings. */
const namesPerson = (fields: Fields): boolean =>
  // A page of MEE6's also describes the member who fetched it.
  !(fields.has("page") && fields.has("guild.id")) &&
  [...fields].some(([path, cell]) => !/guild|server/i.test(path) && SNOWFLAKE.test(textIn(cell)));

export class ShapeWalker {
  readonly #scanner: Scanner;
  readonly #tell: (find: Find) => void;
  readonly #isXp: boolean;

  constructor(scanner: Scanner, tell: (find: Find) => void, isXp = false) {
    this.#isXp = isXp;
    this.#scanner = scanner;
    this.#tell = tell;
  }

  /** Reads a value that is an account, or holds accounts. At depth 0 it is the whole document. */
  read(depth: number): void {
    const scanner = this.#scanner;
    if (depth > DEPTH_LIMIT) scanner.fail();
    const next = scanner.peek();
    if (next === "[") scanner.items(() => this.read(depth + 1));
    else if (next === "{") this.#readObject(depth);
    else if (depth === 0) scanner.fail();
    else
      this.#tell({ kind: "account", line: scanner.line, fields: scanner.read(new Map(), "value") });
  }

  #readObject(depth: number): void {
    const scanner = this.#scanner;
    const { line } = scanner;
    const fields: Fields = new Map();
    let holds = "nothing" as "nothing" | "ids" | "lists";
    scanner.members((key) => {
      const next = scanner.peek();
      const isList = next === "[" && (LISTS.test(keyOf(key)) || PAGE.test(keyOf(key)));
      // Polaris keeps its accounts by id, under `users`.
      const isPage = next === "{" && (PAGE.test(keyOf(key)) || (this.#isXp && key === "users"));
      const isId = SNOWFLAKE.test(key) || (holds === "ids" && /^\d/.test(key));
      const isRed = next === "{" && key === RED_BANK;
      if (!(isList || isPage || isId || isRed) || (depth > 0 && namesPerson(fields))) {
        return scanner.member(fields, "", key);
      }
      holds = isId ? "ids" : "lists";
      if (isRed) this.#readRed();
      else if (isId) this.#readKeyed(key);
      else if (isPage) this.read(depth + 1);
      else {
        // A list of words or numbers belongs to an account that has yet to give its id.
        const isPlain = (): boolean => depth > 0 && !"[{".includes(scanner.peek());
        scanner.items(() => (isPlain() ? void scanner.read() : this.read(depth + 1)));
      }
    });
    if (holds === "nothing" || (depth > 0 && namesPerson(fields))) {
      this.#tell({ kind: "account", line, fields });
    } else this.#tell({ kind: "page", fields });
  }

  /** Reads what stands under an id: an amount, an account, or a server's accounts by their ids. */
  #readKeyed(id: string, bank?: string): void {
    const scanner = this.#scanner;
    const { line } = scanner;
    const fields: Fields = new Map();
    let isServer: boolean | undefined;
    if (scanner.peek() !== "{") scanner.read(fields, this.#isXp ? "xp" : "balance");
    else {
      scanner.members((key) => {
        if ((isServer ??= bank === undefined && SNOWFLAKE.test(key))) this.#readKeyed(key, id);
        else scanner.member(fields, "", key);
      });
    }
    if (!isServer)
      this.#tell({ kind: "account", line, fields: fields.set("discord_id", id), bank });
  }

  /** Red V3 keeps one bank for all its servers or one for each, and the idle kind may linger. */
  #readRed(): void {
    const scanner = this.#scanner;
    const settings: Fields = new Map();
    const readBank = (bank: string): void => scanner.members((id) => this.#readKeyed(id, bank));
    scanner.members((scope) => {
      if (scope === "USER") readBank(GLOBAL_BANK);
      else if (scope === "MEMBER") scanner.members(readBank);
      else scanner.read(settings, scope);
    });
    this.#tell({ kind: "red", isGlobal: textIn(settings.get("GLOBAL.is_global")) === "true" });
  }
}
