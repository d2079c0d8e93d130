import { SECOND } from "../../engine/index.ts";

/**
 * Prints a line at most once a second, on standard error so that `--json` stays whole. `say` is
 * called only when a line is due. The first comes after a second, unless `atOnce` is set.
 */
export function progressPrinter({ atOnce = false } = {}): (say: () => string) => void {
  let printedAt = atOnce ? -Infinity : performance.now();
  return (say) => {
    if (performance.now() - printedAt < SECOND) return;
    printedAt = performance.now();
    console.error(say());
  };
}
