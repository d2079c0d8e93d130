import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { hintFor, LOCALES, type Content } from "../../engine/index.ts";
import { WEB_ROOT } from "./package.ts";

/** Finding the nearest label is slow, and nobody reads past this many. */
const REPORTED = 50;

/** The English wording of the web app's labels, which its build lists. None without a build. */
export function webLabels(): string[] {
  const file = join(WEB_ROOT, "labels.json");
  return existsSync(file) ? (JSON.parse(readFileSync(file, "utf8")) as string[]) : [];
}

/** These are no mistakes, or a new version that rewords a label would stop the server. */
export function findStrayLabels({ labels }: Content): string[] {
  const known = webLabels();
  const named = new Set(LOCALES.flatMap((locale) => Object.keys(labels[locale] ?? {})));
  return [...named]
    .filter((label) => known.length > 0 && !known.includes(label))
    .slice(0, REPORTED)
    .map((label) => `labels: the web app has no label "${label}"${hintFor(label, known)}`);
}
