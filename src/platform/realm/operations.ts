import { effect, schemas, texts, toInstant, z } from "guildhall/sdk";
import {
  Audit,
  contentJsonSchema,
  hasOwnEmoji,
  isDefinedByStaff,
  openFeatures,
} from "../../engine/index.ts";
import { boardsInUse, currenciesInUse, type Content, type Currency } from "../../engine/index.ts";
import { isServerEmoji } from "../../chat/index.ts";
import { phrasebookOf } from "../../i18n/index.ts";

const Named = z.object({ id: z.string(), name: z.string() });
const Pictured = Named.extend({ icon: z.string() });

function lookOf(
  content: Content,
  currency: Omit<Currency, "name">,
): { icon: string; emoji?: string } {
  const { icon, emoji } = currency;
  if (!hasOwnEmoji(content, currency)) return { icon, emoji: undefined };
  return { icon: "two-coins", emoji: isServerEmoji(emoji) ? undefined : emoji };
}

export const readRealm = effect({
  name: "read_realm",
  summary: "Describes the realm: its features, and the content that a client lays out pages by.",
  route: "GET /v1/realm",
  access: "public",
  result: z.object({
    id: z.string(),
    features: z.array(z.string()),
    closed: z
      .array(z.string())
      .describe("The features that staff switched off, in which open games can be finished."),
    locale: z.enum(texts.LOCALES),
    timeZone: z.string(),
    now: schemas.Instant.describe(
      "The server's clock, for countdowns on a device whose own is off.",
    ),
    currencies: z.array(
      Pictured.extend({
        color: z.string(),
        emoji: z.string().optional().describe("The realm's own, to show in place of the icon."),
        description: z.string().optional(),
        transferable: z.boolean(),
        refill: z.object({ amount: z.int(), every: z.string(), upTo: z.int() }).optional(),
      }),
    ),
    rarities: z.array(Named.extend({ color: z.string() })),
    categories: z.array(Pictured),
    slots: z.array(Pictured.extend({ equippable: z.boolean() })),
    boards: z.array(Pictured),
    ranks: z
      .record(
        z.string(),
        z.array(
          z.object({
            id: z.string(),
            name: z.object({ en: z.string(), fa: z.string() }),
            from: z.number(),
            color: z.string(),
          }),
        ),
      )
      .describe("The bands of each ladder, from the lowest figure up."),
    stats: z
      .array(Named.extend({ category: z.string().optional() }))
      .describe("Those that a profile shows."),
  }),
  run({ realm, content, locale, now }) {
    const list = <T extends { id: string; subject?: string }>(
      kind: string,
      table: { values(): Iterable<T> },
    ): (Omit<T, "name"> & { name: string })[] =>
      [...table.values()].flatMap((each) => {
        const name = content.names.get(`${kind}.${each.id}`)?.[locale];
        return name && (each.subject ?? "player") === "player" ? { ...each, name } : [];
      });
    const isStaffs = ({ id }: { id: string }): number =>
      Number(isDefinedByStaff(content, `slots.${id}`));
    return {
      id: realm,
      features: openFeatures(content, content.features).map(({ id }) => id),
      closed: [...content.closed],
      ...content.realm,
      now: toInstant(now),
      currencies: list("currency", currenciesInUse(content)).map((currency) => ({
        ...currency,
        ...lookOf(content, currency),
        description: currency.description?.[locale],
      })),
      rarities: list("rarity", content.rarities),
      categories: list("category", content.categories),
      slots: list("slot", content.slots).sort((a, b) => isStaffs(b) - isStaffs(a)),
      boards: list("board", boardsInUse(content)),
      ranks: Object.fromEntries([...content.ranks].map(([id, { bands }]) => [id, [...bands]])),
      stats: list("stat", content.stats),
    };
  },
});

export const readPhrasebook = effect({
  name: "read_phrasebook",
  summary: "Gives the realm's ICU messages and the names of its content, in one language.",
  route: "GET /v1/phrasebooks/{locale}",
  access: "public",
  input: z.strictObject({ locale: z.enum(texts.LOCALES) }),
  result: z.object({
    locale: z.enum(texts.LOCALES),
    messages: z.record(z.string(), z.string()),
    names: z.record(z.string(), z.string()),
    renamed: z
      .record(z.string(), z.string())
      .optional()
      .describe("New names of currencies, by the built-in word."),
    labels: z
      .record(z.string(), z.string())
      .optional()
      .describe("For the web app's labels, by their English wording."),
  }),
  run: ({ engine, content }, { locale }) => phrasebookOf(engine.features, content, locale),
});

const published = new WeakMap<object, string>();

export const readContentSchema = effect({
  name: "read_content_schema",
  summary: "Gives the JSON Schema of the content file, for editors.",
  route: "GET /v1/content/schema.json",
  access: "public",
  result: z.string(),
  file: { mediaType: "application/schema+json", maxAgeSeconds: 3600 },
  run({ engine: { features } }) {
    const schema = published.get(features) ?? JSON.stringify(contentJsonSchema(features));
    published.set(features, schema);
    return schema;
  },
});

export const audit = effect({
  name: "audit",
  summary: "Checks the realm's ledger, progression and open games.",
  route: "GET /v1/audit",
  access: "staff",
  result: Audit,
  run: ({ engine, realm }) => engine.audit(realm),
});
