/** A JSON Schema, with what it takes to describe functions and generic types too. */
export interface Shape {
  $ref?: string;
  /** Left out, any value fits. */
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  anyOf?: Shape[];
  oneOf?: Shape[];
  properties?: Record<string, Shape>;
  required?: string[];
  additionalProperties?: Shape | boolean;
  items?: Shape | boolean;
  prefixItems?: Shape[];
  /** The arguments of a generic type. */
  of?: Shape[];
  /** The ways to call it. */
  calls?: { takes: Shape; gives: Shape }[];
  /** Only Guildhall makes these, so a new member is an addition even where users pass one in. */
  sealed?: boolean;
  /** The interfaces that it extends, directly or not. */
  bases?: string[];
  [keyword: string]: unknown;
}

/** Whether users hand a value in, are handed it, or merely have a name for its type. */
export type Flow = "in" | "out" | "named";

const REVERSED = { in: "out", out: "in", named: "named" } as const;
const FLOORS = ["minimum", "exclusiveMinimum", "minLength", "minItems"];
const CEILINGS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems"];

function variantsOf(shape: Shape): Shape[] {
  const { anyOf, oneOf, enum: values, ...rest } = shape;
  const members = anyOf ?? oneOf;
  if (members) return members.flatMap(variantsOf);
  if (values) return values.map((value) => ({ ...rest, const: value }));
  return Array.isArray(shape.type) ? shape.type.map((type) => ({ ...rest, type })) : [shape];
}

const nameOf = (shape: Shape): string =>
  "const" in shape ? JSON.stringify(shape.const) : String(shape.type ?? shape.$ref ?? "anything");

/** Whether every value of `narrow` is, at its top level, a value of `wide`. */
function covers(wide: Shape, narrow: Shape): boolean {
  if ("const" in wide) return wide.const === narrow.const;
  if (wide.type === undefined) return true;
  return wide.type === narrow.type || (wide.type === "number" && narrow.type === "integer");
}

function tightenings(before: Shape, after: Shape): string[] {
  const limit = (shape: Shape, keyword: string): number => shape[keyword] as number;
  const differs = (keyword: string): boolean =>
    JSON.stringify(before[keyword]) !== JSON.stringify(after[keyword]);
  return [
    ...FLOORS.filter((keyword) => limit(after, keyword) > (limit(before, keyword) ?? -Infinity)),
    ...CEILINGS.filter((keyword) => limit(after, keyword) < (limit(before, keyword) ?? Infinity)),
    ...["pattern", "format"].filter((keyword) => keyword in after && differs(keyword)),
    ...["default"].filter((keyword) => keyword in before && differs(keyword)),
  ];
}

const fewest = (attempts: string[][]): string[] | undefined =>
  attempts.toSorted((a, b) => a.length - b.length)[0];

/** Finds what would break a program that was written against the earlier of two descriptions. */
export class Comparison {
  readonly #definitions: Record<"before" | "after", Record<string, Shape>>;
  readonly #compared = new Map<string, string[]>();

  constructor(before: Record<string, Shape> = {}, after: Record<string, Shape> = {}) {
    this.#definitions = { before, after };
  }

  breaks(before: Shape, after: Shape, flow: Flow, at: string): string[] {
    const [olds, news] = [this.#variants(before, "before"), this.#variants(after, "after")];
    const found: string[] = [];
    for (const old of olds) {
      const heirs = news.filter(({ top }) =>
        flow === "in" ? covers(top, old.top) : covers(top, old.top) || covers(old.top, top),
      );
      const least = fewest(heirs.map((heir) => this.#within(old.shape, heir.shape, flow, at)));
      // A reply that is never null any more hurts nobody; a value that was renamed does.
      const isHarmless = flow === "out" && olds.length > 1 && !("const" in old.top);
      found.push(...(least ?? (isHarmless ? [] : [`${at} can no longer be ${nameOf(old.top)}`])));
    }
    for (const { top } of flow === "out" ? news : []) {
      // More values of an enumeration are an addition.
      const isKnown = olds.some((old) => covers(old.top, top) || old.top.type === top.type);
      if (!isKnown) found.push(`${at} can now be ${nameOf(top)}`);
    }
    return [...new Set(found)];
  }

  #resolve(shape: Shape, side: "before" | "after"): Shape {
    return shape.$ref === undefined ? shape : (this.#definitions[side][shape.$ref] ?? {});
  }

  #variants(whole: Shape, side: "before" | "after"): { shape: Shape; top: Shape }[] {
    return variantsOf(whole).map((shape) => ({ shape, top: this.#resolve(shape, side) }));
  }

  #within(before: Shape, after: Shape, flow: Flow, at: string): string[] {
    // A function that now takes a base of a sealed type still takes the whole, which stands in for it.
    const whole = this.#definitions.after[before.$ref ?? ""];
    if (flow === "in" && whole?.sealed && whole.bases?.includes(after.$ref ?? "")) after = before;
    const inArguments = (before.of ?? []).flatMap((old, index) =>
      this.breaks(old, after.of?.[index] ?? old, flow, at),
    );
    const [old, heir] = [this.#resolve(before, "before"), this.#resolve(after, "after")];
    if (before.$ref === undefined) return [...inArguments, ...this.#members(old, heir, flow, at)];

    // A named type may hold itself, and is reported under its own name however it was reached.
    const way = old.sealed ? "out" : flow;
    const key = `${before.$ref} ${after.$ref ?? at} ${way}`;
    if (!this.#compared.has(key)) {
      this.#compared.set(key, []);
      this.#compared.set(key, this.#members(old, heir, way, before.$ref));
    }
    return [...inArguments, ...(this.#compared.get(key) ?? [])];
  }

  #members(before: Shape, after: Shape, flow: Flow, at: string): string[] {
    if (before.type === undefined || after.type === undefined) return [];
    const found = this.#properties(before, after, flow, at);
    for (const keyword of flow === "in" ? tightenings(before, after) : []) {
      found.push(`${at} has another ${keyword}`);
    }
    const partsOf = ({ items, additionalProperties, prefixItems = [] }: Shape): unknown[] => [
      items,
      additionalProperties,
      ...prefixItems,
    ];
    for (const [index, old] of partsOf(before).entries()) {
      const heir = partsOf(after)[index];
      if (typeof old !== "object" || typeof heir !== "object") continue;
      found.push(...this.breaks(old as Shape, heir as Shape, flow, `${at}[]`));
    }
    for (const { takes, gives } of before.calls ?? []) {
      const attempts = (after.calls ?? []).map((call) => [
        ...this.breaks(takes, call.takes, REVERSED[flow], `${at}(in)`),
        ...this.breaks(gives, call.gives, flow, `${at}(out)`),
      ]);
      found.push(...(fewest(attempts) ?? [`${at} can no longer be called`]));
    }
    return found;
  }

  #properties(before: Shape, after: Shape, flow: Flow, at: string): string[] {
    const [was, is] = [new Set(before.required), new Set(after.required)];
    const found = Object.entries(before.properties ?? {}).flatMap(([name, old]) => {
      const heir = after.properties?.[name];
      if (!heir) return `${at}.${name} is gone`;
      if (flow === "out" && was.has(name) && !is.has(name)) return `${at}.${name} may be missing`;
      // An optional member can also be given as undefined.
      const isOptional = flow === "in" && !is.has(name) && was.has(name);
      const taken = isOptional ? { anyOf: [heir, { type: "undefined" }] } : heir;
      return this.breaks(old, taken, flow, `${at}.${name}`);
    });
    const needed = flow === "in" ? [...is].filter((name) => !was.has(name)) : [];
    return [...found, ...needed.map((name) => `${at}.${name} is now required`)];
  }
}

/** An object's shape, from the name, shape and necessity of each member. */
export function objectOf(members: (readonly [string, Shape, boolean])[]): Shape {
  return {
    type: "object",
    properties: Object.fromEntries(members.map(([name, shape]) => [name, shape])),
    required: members.filter(([, , required]) => required).map(([name]) => name),
  };
}
