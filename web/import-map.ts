import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const SOURCE = new URL("../src/", import.meta.url);
const PREFIX = "\0shared:";

/** Each feature's `web/api.ts`, under the name that a plugin imports it by. */
export const featureEntries = (): [name: string, file: string][] =>
  readdirSync(SOURCE, { recursive: true, encoding: "utf8" }).flatMap((path) => {
    const folder = /([^\\/]+)[\\/]web[\\/]api\.ts$/.exec(path)?.[1];
    return folder ? [[`guildhall/web/${folder}`, fileURLToPath(new URL(path, SOURCE))]] : [];
  });

/** React is CommonJS, so its names have to be spelt out. */
function reexportCommonJs(name: string): string {
  const names = Object.keys(createRequire(import.meta.url)(name) as object);
  return `import all from "${name}"; export default all; export const { ${names.join()} } = all;`;
}

const reexport = (from: string): string => `export * from ${JSON.stringify(from)};`;

/** Lets a plugin's pages import the app's own copy of React, the router and the kit. */
export function importMap(): Plugin {
  const sources = new Map<string, string>();
  for (const name of ["react", "react/jsx-runtime"]) sources.set(name, reexportCommonJs(name));
  for (const name of ["wouter", "guildhall/web", "guildhall/rules", "guildhall/art"]) {
    sources.set(name, reexport(name));
  }
  for (const [name, file] of featureEntries()) sources.set(name, reexport(file));
  const chunks = new Map<string, string>();
  const imports: Record<string, string> = {};

  return {
    name: "import-map",
    apply: "build",
    buildStart() {
      for (const name of sources.keys()) {
        const chunk = { id: PREFIX + name, name: name.replaceAll("/", "-") };
        chunks.set(name, this.emitFile({ type: "chunk", ...chunk, preserveSignature: "strict" }));
      }
    },
    resolveId: (id) => (id.startsWith(PREFIX) ? id : undefined),
    load: (id) => (id.startsWith(PREFIX) ? sources.get(id.slice(PREFIX.length)) : undefined),
    generateBundle() {
      for (const [name, chunk] of chunks) imports[name] = `/${this.getFileName(chunk)}`;
    },
    transformIndexHtml: () => [
      { tag: "script", attrs: { type: "importmap" }, children: JSON.stringify({ imports }) },
    ],
  };
}
