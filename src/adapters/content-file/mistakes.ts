/** More than this many are counted, not shown. */
const SHOWN = 50;

export interface Mistake {
  /** Undefined when it concerns the whole file. */
  line?: number;
  /** Such as `items.red_car.price`. */
  path?: string;
  message: string;
}

/** A file's own text must not move the terminal's cursor, or fill its screen. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, " ").slice(0, 500);

export const describeMistake = (file: string, { line, path, message }: Mistake): string =>
  printable([line ? `${file}:${line}` : file, path, message].filter(Boolean).join(": "));

export class ContentFileError extends Error {
  override readonly name = "ContentFileError";
  readonly file: string;
  readonly mistakes: readonly Mistake[];

  constructor(file: string, mistakes: readonly Mistake[]) {
    const sorted = mistakes.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
    const lines = sorted.slice(0, SHOWN).map((mistake) => describeMistake(file, mistake));
    if (sorted.length > SHOWN) lines.push(`${sorted.length - SHOWN} more are not shown.`);
    super(lines.join("\n"));
    this.file = file;
    this.mistakes = sorted;
  }
}
