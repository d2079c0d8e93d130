/** Text that is markup already. Any other text that goes into `html` is escaped. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Part = Markup | string | number | false | null | undefined | readonly Part[];

function render(part: Part): string {
  if (part instanceof Markup) return part.source;
  if (part === false || part === null || part === undefined) return "";
  if (typeof part === "object") return part.map(render).join("");
  return String(part).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** The template's own indentation is dropped, since a report repeats it for every row. */
export const html = (template: TemplateStringsArray, ...parts: Part[]): Markup =>
  new Markup(
    template.map((piece, index) => piece.replace(/\n\s*/g, "\n") + render(parts[index])).join(""),
  );
