// What Discord's API accepts, written from its documentation and apart from the bot's own limits.
import { Locale } from "discord.js";
import { z } from "zod";

export const refusal = (status, code, message) =>
  Object.assign(new Error(message), { status, code });

/** Discord's limits change, so a test sets its own: `limit` requests a `window` for each route. */
export class RateLimits {
  limit = Infinity;
  window = 0;
  /** Hides the headers that warn of the limit, as for one that Discord shares between bots. */
  silent = false;
  #buckets = new Map();

  spend(route, response) {
    if (this.limit === Infinity) return;
    const name = route.replace(/(?<=messages\/)\d+|(?<=reactions\/).*/g, "*");
    const now = performance.now();
    if (!(this.#buckets.get(name)?.resetAt > now)) {
      this.#buckets.set(name, { left: this.limit, resetAt: now + this.window });
    }
    const bucket = this.#buckets.get(name);
    const wait = Math.ceil(bucket.resetAt - now) / 1000;
    const spent = bucket.left-- <= 0;
    if (spent || !this.silent) {
      response.setHeader("x-ratelimit-limit", this.limit);
      response.setHeader("x-ratelimit-remaining", Math.max(bucket.left, 0));
      response.setHeader("x-ratelimit-reset-after", wait);
    }
    if (!spent) return;
    response.setHeader("retry-after", wait);
    throw Object.assign(refusal(429, 0, "You are being rate limited."), { retry_after: wait });
  }
}

const text = (max) => z.string().max(max).regex(/\S/, "is blank");
const unique = (values) => new Set(values).size === values.length;
const CustomId = z.string().min(1).max(100);

const Picture = z.object({
  url: z.string().regex(/^(https?:\/\/.+|attachment:\/\/.+\.(jpe?g|png|webp|gif))$/),
});

const Embed = z.strictObject({
  title: text(256).optional(),
  description: text(4096).optional(),
  color: z.int().min(0).max(0xffffff).optional(),
  fields: z
    .array(z.object({ name: text(256), value: text(1024), inline: z.boolean().optional() }))
    .max(25)
    .optional(),
  footer: z.object({ text: text(2048) }).optional(),
  author: z.strictObject({ name: text(256), icon_url: z.url().optional() }).optional(),
  image: Picture.optional(),
  thumbnail: Picture.optional(),
});

const Button = z.strictObject({
  type: z.literal(2),
  style: z.int().min(1).max(4),
  label: text(80),
  custom_id: CustomId,
  disabled: z.boolean().optional(),
});

const Select = z.strictObject({
  type: z.literal(3),
  custom_id: CustomId,
  placeholder: z.string().max(150).optional(),
  options: z
    .array(z.object({ label: text(100), value: text(100), description: text(100).optional() }))
    .min(1)
    .max(25)
    .refine((options) => unique(options.map(({ value }) => value)), "repeats a value"),
});

const Row = z.object({
  type: z.literal(1),
  components: z.union([z.array(Button).min(1).max(5), z.tuple([Select])]),
});

/** Every text of a message's embeds. */
export const textsOf = ({ embeds = [] }) =>
  embeds
    .flatMap(({ title, description, fields = [], footer }) => [
      title,
      description,
      ...fields.flatMap(({ name, value }) => [name, value]),
      footer?.text,
    ])
    .filter(Boolean);

export const controlsOf = ({ components = [] }) => components.flatMap((row) => row.components);

export const Message = z
  .looseObject({
    content: z.string().max(2000).optional(),
    nonce: z.string().max(25).optional(),
    embeds: z.array(Embed).max(10).optional(),
    components: z.array(Row).max(5).optional(),
    attachments: z.array(z.object({ description: z.string().max(1024).optional() })).optional(),
    files: z.array(z.object({ name: z.string(), size: z.int().max(10 * 2 ** 20) })).default([]),
  })
  .refine((message) => message.content || textsOf(message).length > 0, "is empty")
  .refine(
    (message) => [...textsOf(message), message.embeds?.[0]?.author?.name].join("").length <= 6000,
    "has embeds past 6,000",
  )
  .refine((message) => unique(controlsOf(message).map((c) => c.custom_id)), "repeats a custom id")
  .refine(
    ({ embeds = [], files }) =>
      embeds
        .flatMap(({ image, thumbnail }) => [image, thumbnail])
        .every(
          (image) =>
            !image?.url.startsWith("attachment:") ||
            files.some(({ name }) => image.url === `attachment://${name}`),
        ),
    "shows a file that it does not have",
  );

export const Modal = z.object({
  custom_id: CustomId,
  title: text(45),
  components: z
    .array(
      z.object({
        type: z.literal(18),
        label: text(45),
        component: z.object({
          type: z.literal(4),
          custom_id: CustomId,
          style: z.literal([1, 2]),
          placeholder: z.string().max(100).optional(),
          max_length: z.int().min(1).max(4000).optional(),
        }),
      }),
    )
    .min(1)
    .max(5),
});

export const Choices = z.object({
  choices: z.array(z.object({ name: text(100), value: z.string().max(100) })).max(25),
});

const Described = z.object({
  name: z
    .string()
    .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u)
    .refine((name) => name === name.toLowerCase(), "has capitals"),
  description: text(100),
  description_localizations: z.partialRecord(z.enum(Locale), text(100)).optional(),
});

const named = (schema, max) =>
  z
    .array(schema)
    .max(max)
    .refine((list) => unique(list.map(({ name }) => name)), "repeats a name");

const Options = named(
  Described.extend({ type: z.int().min(3).max(11), required: z.boolean().optional() }),
  25,
).refine(
  (options) => options.every(({ required }, at) => !required || (options[at - 1]?.required ?? !at)),
  "has a required option after an optional one",
);

const Subcommands = named(
  Described.extend({ type: z.literal(1), options: Options.optional() }),
  25,
);

const sizeOf = ({ name, description, options = [] }) =>
  options.reduce((sum, option) => sum + sizeOf(option), name.length + description.length);

export const Commands = named(
  Described.extend({ options: z.union([Options, Subcommands]).optional() }).refine(
    (command) => sizeOf(command) <= 8000,
    "is past 8,000 characters",
  ),
  100,
);
