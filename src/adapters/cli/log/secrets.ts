const HIDDEN = "[hidden]";

/** API keys, players' tokens, Stripe's and webhooks' secrets, and credentials in a URL or header. */
const SHAPES = [
  /\b(?:gh_[\w-]{32}|eyJ[\w-]+\.[\w-]+\.[\w-]+|(?:[sr]k_(?:live|test)|whsec)_[\w+/=*]+)/g,
  /(?<=:\/\/[^\s/:@]*:)[^\s/]+(?=@)/g,
  /(?<=\bBearer )[\w.~+/=-]{16,}/g,
];

/** Makes a function that takes the known secrets, and whatever looks like one, out of a text. */
export function concealer(known: readonly string[]): (text: string) => string {
  return (text) =>
    [...known, ...SHAPES].reduce<string>((rest, secret) => rest.replaceAll(secret, HIDDEN), text);
}
