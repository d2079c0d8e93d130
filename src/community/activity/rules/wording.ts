export const MESSAGE_LIMIT = 200;

const BLANKS = /\{(player|user|level)\}/gi;

/** Messages copied from other bots have Discord's bold and underline, and a screen is plain text. */
const EMPHASIS = /(\*\*|__)(.+?)\1/g;

/** An owner's level-up message, filled in. Other bots call the player `{user}`. */
export const fillIn = (message: string, player: string, level: string): string =>
  message
    .replace(EMPHASIS, "$2")
    .replace(BLANKS, (_all, blank: string) => (/level/i.test(blank) ? level : player));

/** The first blank that nothing would fill, such as a misspelt `{levle}`. */
export const unknownBlankIn = (message: string): string | undefined =>
  /\{[^{}]*\}/.exec(message.replace(BLANKS, ""))?.[0];
