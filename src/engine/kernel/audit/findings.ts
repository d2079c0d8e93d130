import { z } from "zod";
import type { Content } from "../content.ts";

/** The length of each list in an audit. */
const LIMIT = 200;

const Problem = z.object({ code: z.string(), detail: z.string() });
export type Problem = z.output<typeof Problem>;

const Definition = z.object({
  section: z.string().describe("Of the content, such as `achievements` or `items`."),
  id: z.string(),
});
const Held = Definition.extend({ holders: z.int() });
type Held = z.output<typeof Held>;

export const Audit = z.object({
  ok: z.boolean(),
  problems: z.array(Problem),
  unchecked: z
    .array(z.string())
    .optional()
    .describe("The features that the realm runs and this program has not loaded, if any."),
  definitions: z.object({
    missing: z.array(Held).describe("What someone holds, and the content does not define."),
    malformed: z.array(Definition.extend({ detail: z.string() })),
    retired: z.array(Held).describe("What can no longer be gained. These are no problem."),
  }),
});
export type Audit = z.output<typeof Audit>;

const SECTIONS = { achievement: "achievements", item: "items", currency: "currencies" } as const;

/** What an audit has found so far. It stays small however much is wrong. */
export class Findings {
  readonly #problems: Problem[] = [];
  readonly #malformed: Audit["definitions"]["malformed"] = [];
  readonly #missing = new Map<string, Held>();
  readonly #retired = new Map<string, Held>();
  #found = 0;

  readonly report = (code: string, detail: string): void => {
    if (this.#found++ < LIMIT) this.#problems.push({ code, detail });
  };

  malformed(section: string, id: string, detail: string): void {
    if (this.#malformed.length < LIMIT) this.#malformed.push({ section, id, detail });
    this.report("malformed_definition", `${id} in ${section}: ${detail}`);
  }

  listRetired({ achievements, items, quests }: Content): void {
    for (const [section, table] of Object.entries({ achievements, items, quests })) {
      for (const { id, retired } of table.values()) {
        if (retired) this.#retired.set(`${section} ${id}`, { section, id, holders: 0 });
      }
    }
  }

  /** Counts one holder of something that is defined. */
  held(section: string, id: string): void {
    const retired = this.#retired.get(`${section} ${id}`);
    if (retired) retired.holders++;
  }

  missing(what: keyof typeof SECTIONS, id: string, holder: string): void {
    this.report(`unknown_${what}`, `${holder} has ${id}, which nothing defines.`);
    const section = SECTIONS[what];
    const name = `${section} ${id}`;
    const listed = this.#missing.get(name);
    if (listed) listed.holders++;
    else if (this.#missing.size < LIMIT) this.#missing.set(name, { section, id, holders: 1 });
  }

  get audit(): Audit {
    const more = { code: "more", detail: `${this.#found - LIMIT} more are not listed.` };
    return {
      ok: this.#found === 0,
      problems: this.#found > LIMIT ? [...this.#problems, more] : this.#problems,
      definitions: {
        missing: [...this.#missing.values()],
        malformed: this.#malformed,
        retired: [...this.#retired.values()],
      },
    };
  }
}
