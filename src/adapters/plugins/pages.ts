import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import type { Feature } from "../../engine/index.ts";

const SERVED = /\.(m?js|css|svg|png|jpe?g|gif|webp|avif|woff2|mp3|ogg|wav)$/;
const PRIVATE = /(^|\/)(\.|node_modules\/)|\.test\.\w+$/;

export interface PluginPages {
  feature: string;
  folder: string;
  /** The module that the app imports. */
  entry: string;
  /** All that may be served, from `folder`. */
  files: ReadonlySet<string>;
}

/** A symbolic link is left out, since it may lead out of the folder. */
const filesIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.isDirectory()) return filesIn(join(folder, entry.name));
    return entry.isFile() ? join(folder, entry.name) : [];
  });

/** Any other folder may hold server code, so only its one module is served. */
const holdsOnlyPages = (folder: string, entry: string): boolean =>
  basename(folder) === "web" &&
  /^index\.m?js$/.test(entry) &&
  !readdirSync(folder).some((name) => /^package\.json$|\.ya?ml$|^guildhall/.test(name));

/** Lists the files that the features' pages are made of. */
export const findPluginPages = (features: readonly Feature[]): PluginPages[] =>
  features.flatMap(({ id, web }) => {
    if (web === undefined) return [];
    if (
      !(web instanceof URL) ||
      web.protocol !== "file:" ||
      !/\/[^./][^/]*\.m?js$/.test(web.pathname)
    ) {
      const example = 'new URL("./web/index.js", import.meta.url)';
      throw new Error(`The feature ${id} must name a JavaScript file as web, such as ${example}`);
    }
    const path = fileURLToPath(web);
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
      throw new Error(`The feature ${id} names ${path} as its pages, and there is no such file`);
    }
    const [folder, entry] = [dirname(path), basename(path)];
    const others = (holdsOnlyPages(folder, entry) ? filesIn(folder) : [])
      .map((file) => relative(folder, file).replaceAll("\\", "/"))
      .filter((file) => SERVED.test(file) && !PRIVATE.test(file));
    return { feature: id, folder, entry, files: new Set([entry, ...others]) };
  });
