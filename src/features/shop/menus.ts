import { fitsButton, type Draft } from "../../chat/index.ts";

export type Menus = NonNullable<Draft["selects"]>;
export type MenuOption = Menus[number]["options"][number];

const OPTION_LIMIT = 25;
const LABEL_LIMIT = 60;

/** As many of the options as a menu can carry. With none, there is no menu. */
export function menu(placeholder: string, all: readonly MenuOption[]): Menus {
  const options = all.filter(({ command }) => fitsButton(command)).slice(0, OPTION_LIMIT);
  return options.length > 0 ? [{ placeholder, options }] : [];
}

/** A name of 32 emoji is longer than a button or a field's line can spare. */
export function clip(text: string, limit = LABEL_LIMIT): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit - 1).replace(/\p{Cs}$/u, "")}…`;
}
