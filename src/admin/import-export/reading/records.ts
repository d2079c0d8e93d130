import { findColumns, type Columns, type ReadOptions } from "./columns.ts";
import { botOf } from "./levels.ts";
import type { Fields } from "./scanner.ts";
import { Sheet, type Format, type Reading } from "./sheet.ts";

/** The first record may lack a field, so the columns are chosen from this many. */
const RECORDS_SAMPLED = 200;

/** Turns records, which each name their own fields, into the rows of a sheet. */
export class Records {
  readonly sheet: Sheet;
  readonly #options: ReadOptions;
  #sample: [line: number, fields: Fields][] = [];
  #layout: { names: string[]; columns: Columns } | undefined;

  constructor(options: ReadOptions) {
    this.sheet = new Sheet(options);
    this.#options = options;
  }

  add(line: number, fields: Fields): void {
    if (this.#layout) {
      const { names, columns } = this.#layout;
      const cells = names.map((name) => fields.get(name));
      this.sheet.add(line, cells, columns);
    } else if (this.#sample.push([line, fields]) === RECORDS_SAMPLED) this.#chooseColumns();
  }

  finish(format: Format): Reading {
    if (this.#sample.length > 0) this.#chooseColumns();
    if (this.#options.xp)
      return this.sheet.finish(botOf(this.#layout?.names ?? [], format) ?? format);
    const isBoat = ["rank", "cash", "bank"].every((name) => this.#layout?.names.includes(name));
    return this.sheet.finish(isBoat ? "unbelievaboat" : format);
  }

  #chooseColumns(): void {
    const names = [...new Set(this.#sample.flatMap(([, fields]) => [...fields.keys()]))];
    this.#layout = { names, columns: findColumns(names, this.#options) };
    this.sheet.noteColumns(names, this.#layout.columns);
    for (const [line, fields] of this.#sample.splice(0)) this.add(line, fields);
  }
}
