// A Discord server's own emoji, such as <:gold_coin:123456789012345678>, in the text of a screen.

const OWN_EMOJI = /<(a?):(\w{2,32}):(\d{17,20})>/g;
/** A text that was cut short may end inside one. */
// eslint-disable-next-line no-control-regex
const MARKED = /\u0004([a-zA-Z\d,+]*)(\u0005)?/g;
const FALLBACK = "🪙";

export const isServerEmoji = (emoji: string): boolean => emoji.match(OWN_EMOJI)?.[0] === emoji;

/**
 * An emoji from the content, or staff's words with some in them, for any text of a screen. A
 * server's own is put between control characters, which no user's text can hold, in a form that
 * escaping leaves alone.
 */
export const sayEmoji = (text: string): string =>
  text.replace(
    OWN_EMOJI,
    (_, animated: string, name: string, id: string) =>
      `\u0004${animated},${name.replaceAll("_", "+")},${id}\u0005`,
  );

/** As Discord's markup. */
export const withServerEmoji = (text: string): string =>
  text.replace(MARKED, (_, parts: string, end?: string) =>
    end ? `<${parts.replaceAll(",", ":").replaceAll("+", "_")}>` : "",
  );

/** For the web app, and for the places where Discord draws no markup. */
export const withPlainEmoji = (text: string): string =>
  text.replace(MARKED, (_, _parts, end?: string) => (end ? FALLBACK : ""));
