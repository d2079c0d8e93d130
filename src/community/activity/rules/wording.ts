export const MESSAGE_LIMIT = 200;

const BLANKS = /\{(player|user|level)\}/gi;

/** An owner's level-up message, filled in. Other bots call the player `{user}`. */
export const fillIn = (message: string, player: string, level: string): string =>
  message.replace(BLANKS, (_all, blank: string) => (/level/i.test(blank) ? level : player));

/** The first blank that nothing would fill, such as a misspelt `{levle}`. */
export const unknownBlankIn = (message: string): string | undefined =>
  /\{[^{}]*\}/.exec(message.replace(BLANKS, ""))?.[0];
