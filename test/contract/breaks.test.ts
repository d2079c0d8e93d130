import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { expect, test } from "vitest";
import { z } from "zod";
import { commandBreaks, describeCommands } from "../../scripts/contract/cli.ts";
import { httpBreaks } from "../../scripts/contract/http.ts";
import { describeLibrary, libraryBreaks } from "../../scripts/contract/library.ts";
import { command } from "../../src/engine/index.ts";
import { describeApi } from "../../src/adapters/http/openapi.ts";
import { scratchFolder } from "../support/databases.ts";

const Order = z.strictObject({ item: z.enum(["hat", "cap"]), count: z.int().max(9).optional() });
const Receipt = z.object({
  price: z.int(),
  state: z.enum(["paid", "due"]),
  note: z.string().nullable(),
});
const buy = { name: "buy", route: "POST /v1/buys", access: "self", input: Order, result: Receipt };
const apiOf = (...operations) =>
  describeApi([{ id: "shop", operations: operations.map(command) }], "1");
const takes = (fields) => ({ input: Order.extend(fields) });
const gives = (fields) => ({ result: Receipt.extend(fields) });

test.each([
  [{ route: "POST /v1/purchases" }, "POST /v1/buys is gone"],
  [{ access: "key" }, "now needs the scope admin"],
  [{ input: Order.omit({ count: true }) }, "request.body.count is gone"],
  [takes({ size: z.int() }), "request.body.size is now required"],
  [takes({ count: z.int().max(9) }), "request.body.count is now required"],
  [takes({ count: z.int().max(5).optional() }), "count has another maximum"],
  [takes({ item: z.enum(["hat"]) }), 'item can no longer be "cap"'],
  [{ result: Receipt.omit({ price: true }) }, "reply.200.body.result.price is gone"],
  [gives({ price: z.int().optional() }), "price may be missing"],
  [gives({ price: z.int().nullable() }), "price can now be null"],
  [gives({ price: z.number() }), "price can now be number"],
  [gives({ state: z.enum(["paid", "owed"]) }), 'state can no longer be "due"'],
])("the HTTP check fails on change %$", (change, words) => {
  expect(httpBreaks(apiOf(buy), apiOf({ ...buy, ...change }))).toEqual([
    expect.stringContaining(words),
  ]);
});

test("the HTTP check sees through names, and into the body of a DELETE", () => {
  const titled = { ...buy, result: Receipt.meta({ title: "Bill" }) };
  expect(httpBreaks(apiOf(buy), apiOf(titled))).toEqual([]);
  const undo = { ...buy, route: "DELETE /v1/buys" };
  expect(httpBreaks(apiOf(undo), apiOf({ ...undo, ...takes({ why: z.string() }) }))).toEqual([
    "DELETE /v1/buys request.body.why is now required",
  ]);
});

test("the HTTP check lets additions pass", () => {
  const grown = {
    ...buy,
    ...takes({
      item: z.string().optional(),
      count: z.number().optional(),
      gift: z.boolean().default(false),
    }),
    ...gives({ tax: z.int(), state: z.enum(["paid", "due", "void"]), note: z.string() }),
  };
  expect(httpBreaks(apiOf(buy), apiOf({ ...buy, ...gives({ state: z.string() }) }))).toEqual([]);
  expect(httpBreaks(apiOf(buy), apiOf(grown, { ...buy, route: "GET /v1/buys" }))).toEqual([]);
});

test("the command line's check fails on what is removed or newly required, and on nothing else", () => {
  function describe(words, shape) {
    const program = new Command("hall");
    shape(program.command(words));
    return describeCommands(program);
  }
  const flags = (sub) => sub.option("--json").option("--port <n>", "where (PORT)");
  const breaks = (...change) => commandBreaks(describe("serve [file]", flags), describe(...change));
  expect(breaks("serve [path] [more]", (sub) => flags(sub).option("--new"))).toEqual([]);
  expect(breaks("run [file]", flags)).toEqual(["hall serve is gone"]);
  expect(breaks("serve <file>", (sub) => sub.requiredOption("--port <n>"))).toEqual([
    "hall serve --json is gone",
    "hall serve PORT is gone",
    "hall serve argument 1 is now required",
    "hall serve --port is now required",
  ]);
});

const LIBRARY = `
  export interface Options { data?: string; plugins?: Plugin[] }
  export interface Plugin { id: string; run(turn: Turn): void }
  export interface Turn { now: number }
  export interface Page<T> { data: T[]; next: Page<T> | null }
  export declare class Hall { list(): Promise<Page<{ name: string }>> }
  export declare function open(options: Options): Hall;
  export declare function close(hall: Hall): void;
  export interface Reads { now: number }
  export interface Other { now: number }
  export interface QueryContext extends Reads { realm: string }
  export declare function count(ctx: QueryContext): number;
  export declare function name(as: { route: string | undefined }): void;
  export type Role = "owner" | "admin";
  export declare const LIMIT = 5;`;

const LIBRARY_CHANGES = [
  ["export declare const LIMIT = 5;", "", "hall no longer exports the value LIMIT"],
  ["type Role", "type Rank", "hall no longer exports the type Role"],
  [' | "admin"', "", 'Role can no longer be "admin"'],
  ["data?: string;", "", "Options.data is gone"],
  ["data?: string;", "data: string;", "Options.data is now required"],
  ["id: string;", "id: string; name: string;", "Plugin.name is now required"],
  ["(options: Options)", "(options: Options, key: string)", "open(in).2 is now required"],
  ["now: number", "now?: number", "Turn.now may be missing"],
  ["{ name: string }", "{ title: string }", "Hall.list(out).name is gone"],
  ["): Hall;", "): Hall | undefined;", "open(out) can now be undefined"],
  ["(ctx: QueryContext)", "(ctx: Other)", "QueryContext.realm is gone"],
  ["(ctx: QueryContext)", "(ctx: Reads)"],
  ["route: string | undefined", "route: string", "name(in).1.route can no longer be undefined"],
  ["route: string | undefined", "route?: string"],
  ["export declare const", "export declare const MORE: string; export declare const"],
  ["data?: string;", "data?: string | number; port?: number;"],
  ["now: number", "now: number; realm: string"],
  ["class Hall {", "class Hall { size: number;"],
  ["(options: Options)", "(options?: Options, key?: string)"],
  ['"admin"', '"admin" | "moderator"'],
];

test("the library's check fails on each breaking change, and on no addition", () => {
  const folder = scratchFolder();
  function describe(text) {
    const file = join(folder, "index.d.ts");
    writeFileSync(file, text);
    return describeLibrary({ hall: file }, { strict: true, lib: ["lib.es5.d.ts"], types: [] });
  }
  const before = describe(LIBRARY);
  for (const [from, to, ...expected] of LIBRARY_CHANGES) {
    expect.soft(libraryBreaks(before, describe(LIBRARY.replace(from, to))), to).toEqual(expected);
  }
});
