import { z } from "zod";
import { Instant } from "../engine/index.ts";

/** Short enough to fit in a Discord component's id. */
const COMMAND_LIMIT = 70;

export const fitsButton = (command: string): boolean => command.length <= COMMAND_LIMIT;

/** What a press types, without the dot. */
const Typed = z.string().max(COMMAND_LIMIT);

const Button = z.object({
  label: z.string(),
  command: Typed,
  style: z.enum(["primary", "secondary", "danger"]).default("secondary"),
  disabled: z.boolean().default(false),
  ask: z
    .object({ label: z.string(), placeholder: z.string().optional() })
    .optional()
    .describe("Asks for a line of text first, which is typed after the command."),
});

const Select = z.object({
  placeholder: z.string(),
  options: z
    .array(z.object({ label: z.string(), command: Typed, description: z.string().optional() }))
    .min(1)
    .max(25),
});

/** In Discord a reaction on a public live screen, and elsewhere a button that stays down. */
const Reaction = z.object({
  emoji: z.string(),
  label: z.string(),
  add: Typed.describe("Like `remove`, it must be safe to repeat."),
  remove: Typed,
  chosen: z.boolean().default(false).describe("By the player whom the screen was drawn for."),
});

/** `path` is a GET route of this server that gives a PNG, a JPEG, a WebP, a GIF or an SVG. */
const Picture = z.object({ path: z.string(), alt: z.string() });
export type Picture = z.output<typeof Picture>;

const Field = z.object({
  name: z.string(),
  value: z.string(),
  inline: z.boolean().default(false),
  icon: z.string().optional(),
  color: z.string().optional(),
});

/**
 * Keeps a screen fresh. After a game command calls `topicChanged(ctx, topic)`, every copy is drawn
 * again by typing `command`, which must change nothing, until that gives a screen without `live`.
 *
 * A public one is shared, so it must read the same to everyone. Anyone may press its buttons, each
 * as themselves. A press that answers with the same topic updates it; any other answer is shown to
 * the presser alone.
 */
const Live = z.object({ topic: z.string().min(1).max(100), command: Typed });

/**
 * The message that every chat surface renders. All of its text is plain: a surface escapes it, so
 * a player's name can never become markup or a mention.
 */
export const Screen = z
  .object({
    title: z.string().default(""),
    text: z.string().default(""),
    icon: z.string().optional().describe("The name of an icon."),
    color: z.string().optional(),
    aura: z
      .object({ id: z.string(), colors: z.array(z.string()), effects: z.array(z.string()) })
      .optional(),
    author: z
      .object({ player: z.string(), name: z.string() })
      .optional()
      .describe("Whom it is about, shown with their avatar. In Discord the default is who asked."),
    thumbnail: Picture.optional().describe("A small square picture, in place of the icon."),
    image: Picture.optional(),
    link: z.url().optional().describe("An address to open, shown under the text."),
    moment: z
      .object({ label: z.string(), at: Instant })
      .optional()
      .describe("Shown under the text, in the reader's own time zone and as a time left."),
    fields: z.array(Field).max(25).default([]),
    footer: z.string().optional(),
    frames: z
      .array(z.string())
      .max(3)
      .default([])
      .describe("Texts to show in turn, under the title alone, before the screen itself."),
    buttons: z.array(z.array(Button).max(5)).max(5).default([]).describe("In rows."),
    selects: z.array(Select).max(5).default([]),
    reactions: z.array(Reaction).max(20).default([]),
    live: Live.optional().describe("Send `command` again on a `topic_changed` notice of `topic`."),
    owner: z.string().describe("The only player who may press its buttons, unless it is live."),
    private: z.boolean().default(false),
    refusal: z
      .object({ code: z.string(), retryAt: Instant.optional() })
      .optional()
      .describe("Set when the screen explains why nothing happened."),
  })
  .meta({ title: "ChatScreen" });
export type Screen = z.output<typeof Screen>;

/** A screen as a command writes it. */
export type Draft = Omit<z.input<typeof Screen>, "owner">;
export type Button = z.input<typeof Button>;
export type Field = z.input<typeof Field>;

/** Copies a screen, or any part of one, with each of its texts changed. */
export function mapTexts<T>(value: T, change: (text: string) => string): T {
  if (typeof value === "string") return change(value) as T;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((each: unknown) => mapTexts(each, change)) as T;
  const entries = Object.entries(value as Record<string, unknown>).map(([key, each]) => [
    key,
    mapTexts(each, change),
  ]);
  return Object.fromEntries(entries) as T;
}
