// The shape of a feature, for a maker who writes plain JavaScript and has no compiler to say it.
import { z } from "zod";
import { ContentId, LOCALES, STAFF_ROLES } from "../../engine/index.ts";

const Code = z.custom((value) => typeof value === "function", "give a function");
const Schema = z.custom<z.ZodType>(
  (value) => value instanceof z.ZodType,
  "give a schema, such as z.object({})",
);
const InputSchema = z.custom<z.ZodObject>(
  (value) => value instanceof z.ZodObject,
  "give an object's schema, such as z.strictObject({})",
);
const Name = z.string().min(1);
const Flag = z.boolean().optional();
const listOf = (each: z.ZodType): z.ZodType => z.array(each).optional();
const anyOf = (keys: string[]): Record<string, z.ZodType> =>
  Object.fromEntries(keys.map((key) => [key, z.unknown().optional()]));

const Document = z.strictObject({
  kind: Name,
  version: z.int().nonnegative(),
  schema: Schema,
  upgrade: Code.optional(),
  listings: Code.optional(),
  correctClock: Code.optional(),
  uncached: Flag,
});

/** Checked where the feature declares it. */
const Declared = z.custom((value) => typeof value === "object", "give the declaration itself");

const ROUTE = /^(GET|POST|PUT|DELETE) (\/([\w.~-]|\{\w+\})+)+$/;

const Operation = z
  .strictObject({
    kind: z.enum(["command", "query", "effect"]).optional(),
    name: Name,
    summary: z.string(),
    route: z.string().regex(ROUTE, "a route looks like POST /v1/players/{id}/digs").optional(),
    access: z.enum(["public", "member", "self", "staff", "key", "system"]),
    role: z.enum(STAFF_ROLES).optional(),
    input: InputSchema,
    result: Schema,
    uses: listOf(Declared),
    run: Code,
    cacheable: Code.optional(),
    ...anyOf(["scope", "weight", "file", "upload", "createsPlayer", "whileFrozen"]),
    ...anyOf(["exclusive", "silent", "alone", "quiet", "overlaps"]),
  })
  .superRefine(({ kind, route = "", access, input }, ctx) => {
    if (!kind) ctx.addIssue("make it with command(), query() or effect()");
    if (access === "self" && ROUTE.test(route) && !route.includes("{id}")) {
      ctx.addIssue('with access "self", its route needs {id} for the player');
    }
    for (const [, field = ""] of route.matchAll(/\{(\w+)\}/g)) {
      if (field === "id" || field in input.shape) continue;
      ctx.addIssue(`its route has {${field}}, which is not a field of its input`);
    }
  });

const ChatCommand = z.strictObject({
  name: z
    .string()
    .regex(
      /^[-_\p{Ll}\p{Lo}\p{N}]{1,32}( [-_\p{Ll}\p{Lo}\p{N}]{1,32})?$/u,
      "a name is one word or two, in lower case and with no dot",
    ),
  aliases: listOf(Name),
  params: z.record(z.string(), z.looseObject({ read: Code })),
  description: Name.optional(),
  replaces: Flag,
  internal: Flag,
  private: Flag,
  secretInput: Flag,
  live: Flag,
  staff: Flag,
  managersOnly: Flag,
  run: Code,
});

const Messages = z.record(z.string(), z.string().optional());

export const FeatureSchema = z.strictObject({
  ...anyOf(["includes", "brings", "whileOff", "durableNotices", "lasting", "reversible", "demo"]),
  // What other features look for: chat, the shop, a hub of games, and the painter of items.
  ...anyOf(["announcers", "messengers", "shelf", "lobby", "paintings", "canvases"]),
  ...anyOf(["shopSections", "roleSales", "vault"]),
  countStake: Code.optional(),
  describeEntries: Code.optional(),
  joinable: Code.optional(),
  unusedBoards: Code.optional(),
  id: ContentId,
  needs: listOf(Name),
  escrows: listOf(Name),
  optional: Flag,
  game: Flag,
  web: z.instanceof(URL, { error: 'give new URL("./web/index.js", import.meta.url)' }).optional(),
  content: z.record(z.string(), z.looseObject({})).optional(),
  settings: z
    .looseObject({ id: ContentId, schema: Schema, defaults: z.looseObject({}) })
    .optional(),
  strings: z
    .strictObject({
      ...Object.fromEntries(LOCALES.map((locale) => [locale, Messages.optional()])),
      en: Messages,
    })
    .optional(),
  documents: listOf(Document),
  privacy: z
    .strictObject({
      impersonal: listOf(Declared),
      own: listOf(Declared),
      kept: listOf(Declared),
      handled: listOf(Declared),
      collect: Code.optional(),
      erase: Code.optional(),
    })
    .optional(),
  operations: listOf(Operation),
  innerCommands: listOf(Operation),
  allowedWhenDisabled: listOf(Declared),
  jobs: listOf(Declared),
  chat: listOf(ChatCommand),
  reactions: z.record(z.string(), Code).optional(),
  simulate: Code.optional(),
  deriveContent: Code.optional(),
  rewriteContent: Code.optional(),
  isUsed: Code.optional(),
  check: Code.optional(),
  economy: Code.optional(),
  open: Code.optional(),
  followUp: Declared.optional(),
  audit: Code.optional(),
  carriesForward: Code.optional(),
});
