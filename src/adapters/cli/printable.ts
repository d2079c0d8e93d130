/** Controls, line separators and the marks that reorder text, but not the joiners of Persian. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** One line that cannot steer a terminal. Its escapes are JSON's, so JSON stays what it was. */
export const printable = (text: string): string =>
  text.replace(UNPRINTABLE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
