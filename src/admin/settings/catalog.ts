// Finds what staff can set, in the schemas that features declare.
import { LRUCache } from "lru-cache";
import { DAY, settingsOf, z, type Content, type Feature } from "guildhall/sdk";
import { allowedWhenDisabled, ContentSchema, isTree } from "../../engine/index.ts";
import { lengthOf, type Kind, type Unit } from "./rules/values.ts";

export interface Setting extends Kind {
  key: string;
  /** The key with `*` for each id of a table, as in `currencies.*.start`. */
  pattern: string;
  /** What each `*` stands for. */
  ids: string[];
  description: string;
}

type Schema = z.core.JSONSchema.JSONSchema;

/** A later instant than this allows could not be written as a date. */
const LONGEST = 3650 * DAY;

const UNIT_ENDINGS: [RegExp, Unit][] = [
  [/(^s|S)econds$/, "seconds"],
  [/Ms$/, "ms"],
  [/(^m|M)inutes$/, "minutes"],
  [/(^h|H)ours$/, "hours"],
  [/(^d|D)ays$/, "days"],
  [/(^p|P)ercent(Off)?$/, "percent"],
];

/** The key says the unit, and failing that, the bounds of a share do. */
function unitOf(path: readonly string[], { type, minimum, maximum }: Schema): Unit | null {
  const named = path.flatMap((step) => UNIT_ENDINGS.filter(([ending]) => ending.test(step)));
  const share = type === "number" && minimum === 0 ? maximum : undefined;
  return named.at(-1)?.[1] ?? (share === 1 ? "chance" : share === 100 ? "percent" : null);
}

function kindOf(schema: Schema, path: readonly string[]): Omit<Kind, "optional"> | undefined {
  const plain = { unit: null, least: null, most: null, choices: [] };
  const { type } = schema;
  if (type === "boolean") return { ...plain, type };
  if (type === "string" && !schema.enum) return { ...plain, type: "text" };
  if (type === "string") return { ...plain, type: "choice", choices: schema.enum as string[] };
  if (type !== "integer" && type !== "number") return undefined;

  const unit = unitOf(path, schema);
  const above = schema.exclusiveMinimum as number | undefined;
  const least = above === undefined ? schema.minimum : above + (type === "integer" ? 1 : 0.001);
  const most = Math.min(schema.maximum ?? Infinity, LONGEST / (lengthOf(unit) ?? 0));
  const bound = (figure = Infinity): number | null =>
    Math.abs(figure) < Number.MAX_SAFE_INTEGER ? figure : null;
  return { ...plain, type, unit, least: bound(least), most: bound(most) };
}

interface Place {
  path: string[];
  pattern: string[];
  optional: boolean;
  /** That of the nearest schema above that has one. */
  description: string;
}

/** The scalars under a schema. A table gives those of each row that `value` has; a list, none. */
function walk(schema: Schema, value: unknown, place: Place): Setting[] {
  const { path, pattern, optional } = place;
  const description = schema.description ?? place.description;
  const kind = kindOf(schema, pattern);
  if (kind) {
    const ids = path.filter((_step, index) => pattern[index] === "*");
    return [
      { ...kind, key: path.join("."), pattern: pattern.join("."), ids, optional, description },
    ];
  }
  if (!isTree(value)) return [];
  // Of a union, the branch that the value took.
  const {
    properties,
    additionalProperties: row,
    required = [],
  } = schema.anyOf?.find((each) => Object.keys(value).every((key) => each.properties?.[key])) ??
  schema;
  const steps = Object.keys(properties ?? value).filter((step) => !step.includes("."));
  return steps.flatMap((step) => {
    const inner = properties?.[step] ?? row;
    // Only the reader of the content file can tell whether an icon exists.
    if (typeof inner !== "object" || step === "icon") return [];
    const isNeeded = !properties || required.includes(step) || inner.default !== undefined;
    return walk(inner, value[step], {
      path: [...path, step],
      pattern: [...pattern, properties ? step : "*"],
      optional: !isNeeded && inner.type !== "string",
      description,
    });
  });
}

function under(id: string, schema: z.ZodType, value: unknown): Setting[] {
  const shape = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  return walk(shape, value, { path: [id], pattern: [id], optional: false, description: "" });
}

const switchOf = ({ id }: Feature): Setting => ({
  key: `features.${id}`,
  pattern: "features.*",
  ids: [id],
  description: "Off, nobody begins anything new in it. What is under way can be finished.",
  type: "boolean",
  unit: null,
  least: null,
  most: null,
  choices: [],
  optional: false,
});

export const isFileOnly = ({ features }: Content, key: string): boolean =>
  features.some(({ settings }) =>
    settings?.fileOnly?.some((part) => `${key}.`.startsWith(`${settings.id}.${part}.`)),
  );

/** A catalog is large, and every realm whose staff have set a value has its own. */
const catalogs = new LRUCache<Content, Setting[]>({ max: 16 });

export function catalogOf(content: Content): Setting[] {
  const { realm, currencies } = ContentSchema.shape;

  const catalog = catalogs.get(content) ?? [
    ...under("realm", realm, content.realm),
    ...under("currencies", currencies, content.sections.currencies),
    ...content.features.filter(allowedWhenDisabled).map(switchOf),
    ...content.features
      .flatMap(({ settings }) =>
        settings ? under(settings.id, settings.schema, settingsOf(content, settings)) : [],
      )
      .filter(({ key }) => !isFileOnly(content, key)),
  ];
  catalogs.set(content, catalog);
  return catalog;
}
