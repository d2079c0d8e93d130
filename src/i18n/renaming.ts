import type { IntlMessageFormat } from "intl-messageformat";
import { renameWords, type Renamed } from "../common/renaming.ts";

type Parts = ReturnType<IntlMessageFormat["getAst"]>;

/** The type of the parts that are plain words. */
const LITERAL = 0;

export function renameIn(parts: Parts, renamed: Renamed): void {
  for (const part of parts) {
    if ("options" in part) {
      for (const { value } of Object.values(part.options)) renameIn(value, renamed);
    } else if ("value" in part && Number(part.type) === LITERAL) {
      part.value = renameWords(part.value, renamed);
    }
  }
}
