import { withPlainEmoji, withServerEmoji } from "../../chat/index.ts";

/** Discord's limits. Those on texts are in characters. */
export const LIMITS = {
  title: 256,
  description: 4096,
  fieldName: 256,
  fieldValue: 1024,
  footer: 2048,
  embed: 6000,
  buttonLabel: 80,
  placeholder: 150,
  /** An option's label or description, a choice, a command's description, a box's placeholder. */
  short: 100,
  modalLabel: 45,
  alt: 1024,
  rows: 5,
  buttonsInRow: 5,
  choices: 25,
  commands: 100,
  subcommands: 25,
  /** The names and descriptions of a command and all of its parts. */
  command: 8000,
};

/** Stands in where Discord refuses an empty text. */
const BLANK = "\u200b";

const graphemes = new Intl.Segmenter();

/** Makes text show as it is written: no formatting, link, mention, list or heading. */
export const escape = (text: string): string =>
  withServerEmoji(
    text
      .replace(/[\\*_~`|<>[\]#]|:(?=\/\/|\w+:)/g, "\\$&")
      .replace(/^([^\S\n]*)-/gm, "$1\\-")
      .replace(/^([^\S\n]*\d+)\.(?= )/gm, "$1\\.")
      .replace(/@(?=everyone|here)/g, `@${BLANK}`),
  );

/**
 * Encodes as much of a text as fits a limit, and marks a cut with an ellipsis. The cut comes before
 * the encoding, so that it never parts a character from its backslash.
 */
export function fit(text: string, limit: number, encode = withPlainEmoji): string {
  const head = text.toWellFormed().slice(0, limit + 2);
  const whole = encode(head);
  if (whole.length <= limit) return whole.trim() === "" ? BLANK : whole;
  const end = largest(head.length - 1, (length) => encode(head.slice(0, length)).length < limit);
  return `${encode(head.slice(0, graphemes.segment(head).containing(end)?.index))}…`;
}

/** The largest whole number up to `most` that passes a test which only smaller ones pass. */
export function largest(most: number, passes: (value: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
