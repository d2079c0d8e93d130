import type { APIEmbed, AttachmentPayload } from "discord.js";
import {
  plainRole,
  replaceRoles,
  sayRole,
  showRoles,
  type Role,
  type Screen,
} from "../../chat/index.ts";
import { SECOND } from "../../engine/index.ts";
import type { Translator } from "../../i18n/index.ts";
import { rowsOf, type Row } from "./controls.ts";
import type { Picture, Pictures } from "./pictures.ts";
import { escape, fit, largest, LIMITS } from "./text.ts";

const PLAIN_COLOR = 0xffc845;
const REFUSAL_COLOR = 0xe5484d;

export interface Post {
  embeds: APIEmbed[];
  components: Row[];
  files: AttachmentPayload[];
}

/** A screen as Discord is given it. */
export interface Reply {
  /** Shown in turn before the post. */
  frames: Post[];
  post: Post;
  private: boolean;
  refusal: boolean;
  /** With the realm and the player that it was drawn for. */
  live?: NonNullable<Screen["live"]> &
    Pick<Screen, "reactions"> & { realm: string; player: string };
}

export interface RenderOptions extends Pictures {
  t: Translator;
  /** The Discord user who may press; empty for anyone. */
  owner: string;
  /** Rewrites the names of commands. */
  spell: (text: string) => string;
  /** The ids of channels to point to, under the text. */
  channels?: readonly string[];
  /** The roles that the screen names, by id. */
  roles?: Readonly<Record<string, Role | undefined>>;
  /** Whether a role can be mentioned here. Discord knows only those of the message's own server. */
  canMention?: (role: Role | undefined) => boolean;
}

function colorOf({ aura, color, refusal }: Screen): number {
  const digits = /^#([\da-f]{6})$/i.exec(aura?.colors[0] ?? color ?? "")?.[1];
  if (digits) return Number.parseInt(digits, 16);
  return refusal ? REFUSAL_COLOR : PLAIN_COLOR;
}

/** The only markup in a message. No user's text is in it. */
function markupOf({ link, moment, refusal }: Screen, t: Translator): string[] {
  const seconds = refusal?.retryAt && Math.ceil(Date.parse(refusal.retryAt) / SECOND);
  const at = moment && Math.floor(Date.parse(moment.at) / SECOND);
  return [
    ...(moment ? [`${fit(moment.label, LIMITS.short, escape)} <t:${at}:f> (<t:${at}:R>)`] : []),
    ...(link ? [`<${new URL(link).href}>`] : []),
    ...(seconds ? [t.say("discord.ready_at", { timestamp: `<t:${seconds}:R>` })] : []),
  ];
}

const lengthOf = ({ author, title, description, footer, fields = [] }: APIEmbed): number =>
  [
    author?.name,
    title,
    description,
    footer?.text,
    ...fields.flatMap(({ name, value }) => [name, value]),
  ].join("").length;

/** Discord draws a mention only in a description or a field's value. */
function withRoleNames(screen: Screen, { t, roles, canMention }: RenderOptions): Screen {
  if (!roles) return screen;
  const name = (id: string): string => plainRole(t, roles[id]);
  const keep = (text: string): string =>
    replaceRoles(text, (id) => (canMention?.(roles[id]) ? sayRole(id) : name(id)));
  return {
    ...showRoles(screen, name),
    text: keep(screen.text),
    fields: screen.fields.map((field) => ({ ...showRoles(field, name), value: keep(field.value) })),
  };
}

const encode = (plain: string): string => replaceRoles(escape(plain), (id) => `<@&${id}>`);

function embedOf(screen: Screen, options: RenderOptions): APIEmbed {
  const { t, spell, picture, thumbnail, author, channels = [] } = options;
  const { title, text, fields, footer } = screen;
  const markup = markupOf(screen, t);
  if (channels.length > 0) markup.push(channels.map((id) => `<#${id}>`).join(" "));
  const room = LIMITS.description - markup.join("\n").length - 1;

  function within(ceiling: number): APIEmbed {
    const show = (plain: string, limit: number): string =>
      fit(spell(plain), Math.min(limit, ceiling), encode);
    return {
      color: colorOf(screen),
      // Like a footer, an author's name has no markup.
      author: author && { name: fit(author.name, LIMITS.title), icon_url: author.avatarUrl },
      title: title ? show(title, LIMITS.title) : undefined,
      description:
        [...(text || !title ? [show(text, room)] : []), ...markup].join("\n") || undefined,
      fields: fields.map(({ name, value, inline }) => ({
        name: show(name, LIMITS.fieldName),
        value: show(value, LIMITS.fieldValue),
        inline,
      })),
      // A footer has no markup, and would show the backslashes.
      footer: footer ? { text: fit(spell(footer), Math.min(LIMITS.footer, ceiling)) } : undefined,
      thumbnail: thumbnail && { url: `attachment://${thumbnail.name}` },
      image: picture && { url: `attachment://${picture.name}` },
    };
  }

  const whole = within(LIMITS.description);
  if (lengthOf(whole) <= LIMITS.embed) return whole;
  // The longest texts are cut first, so that no field is dropped.
  return within(largest(LIMITS.description, (most) => lengthOf(within(most)) <= LIMITS.embed));
}

const filesOf = (picture: Picture | undefined, alt: string | undefined): AttachmentPayload[] =>
  picture
    ? [{ attachment: picture.bytes, name: picture.name, description: alt && fit(alt, LIMITS.alt) }]
    : [];

/** For a channel in which the bot may not attach files. */
export const withoutFiles = ({ embeds, components }: Post): Post => ({
  embeds: embeds.map((embed) => ({ ...embed, image: undefined, thumbnail: undefined })),
  components,
  files: [],
});

export function render(given: Screen, options: RenderOptions): Reply {
  const screen = withRoleNames(given, options);
  const { picture, thumbnail, owner, spell } = options;
  const bare = { ...screen, fields: [], footer: undefined, link: undefined, moment: undefined };
  return {
    // A frame has no buttons, so nothing can be pressed while the message is about to change.
    // Nor has it the screen's own colour, which could give the outcome away.
    frames: screen.frames.map((text) => ({
      embeds: [
        embedOf(
          { ...bare, text, color: undefined },
          { ...options, picture: undefined, thumbnail: undefined },
        ),
      ],
      components: [],
      files: [],
    })),
    post: {
      embeds: [embedOf(screen, options)],
      components: rowsOf(screen, owner, spell),
      files: [...filesOf(picture, screen.image?.alt), ...filesOf(thumbnail, screen.thumbnail?.alt)],
    },
    private: screen.private,
    refusal: screen.refusal !== undefined,
  };
}
