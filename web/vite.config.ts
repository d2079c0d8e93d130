import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { aliases } from "../scripts/aliases.ts";
import { importMap } from "./import-map.ts";

const COMPRESSORS = { gz: promisify(gzip), br: promisify(brotliCompress) };

/** Writes the twins that the server sends to a browser which accepts them. */
const precompress = (): Plugin => ({
  name: "precompress",
  async writeBundle({ dir = "" }, bundle) {
    const texts = Object.values(bundle).filter(({ fileName }) => /\.(js|css|svg)$/.test(fileName));
    const writes = texts.flatMap((file) =>
      Object.entries(COMPRESSORS).map(async ([suffix, compress]) => {
        const packed = await compress(file.type === "chunk" ? file.code : file.source);
        await writeFile(join(dir, `${file.fileName}.${suffix}`), packed);
      }),
    );
    await Promise.all(writes);
  },
});

/** Paints the manifest's icons from the crest, within the circle that a launcher may crop to. */
const appIcons = (): Plugin => ({
  name: "app-icons",
  async generateBundle() {
    const crest = await readFile(new URL("public/crest.svg", import.meta.url), "utf8");
    for (const size of [192, 512]) {
      const inner = Math.round(size * 0.68);
      const sized = crest.replace("<svg", `<svg width="${inner}" height="${inner}"`);
      const canvas = createCanvas(size, size);
      const pen = canvas.getContext("2d");
      pen.fillStyle = "#0a0e1c";
      pen.fillRect(0, 0, size, size);
      pen.drawImage(await loadImage(Buffer.from(sized)), (size - inner) / 2, (size - inner) / 2);
      const source = await canvas.encode("png");
      this.emitFile({ type: "asset", fileName: `crest-${size}.png`, source });
    }
  },
});

/** Names in the page what the offline pages need, so that the service worker keeps it in advance. */
const offlineFiles = (): Plugin => ({
  name: "offline-files",
  transformIndexHtml(_page, { bundle = {} }) {
    const isWanted = (name: string): boolean =>
      /\/Offline-.*\.js$|-(arabic|latin)-\d+.*\.woff2$/.test(name);
    const files = new Set(Object.keys(bundle).filter(isWanted));
    // A set's loop also visits what is added on the way.
    for (const name of files) {
      const file = bundle[name];
      if (file?.type !== "chunk") continue;
      const { importedCss = [], importedAssets = [] } = file.viteMetadata ?? {};
      const assets = [...importedAssets].filter((asset) => asset.endsWith(".svg"));
      for (const needed of [...file.imports, ...importedCss, ...assets]) files.add(needed);
    }
    return [...files].map((name) => ({
      tag: "meta",
      attrs: { name: "offline", content: `/${name}` },
      injectTo: "head",
    }));
  },
});

/** Every text under a key `en`, be it one or a table of them, in a syntax tree. */
function englishIn(node: unknown, isEnglish = false): string[] {
  if (typeof node !== "object" || node === null) return [];
  const { type, key, value } = node as { type?: string; key?: { name?: string }; value?: unknown };
  if (type === "Property") return englishIn(value, isEnglish || key?.name === "en");
  const text = type === "TemplateElement" ? (value as { cooked: string }).cooked : value;
  if (typeof text === "string") return isEnglish && text ? [text] : [];
  return Object.values(node).flatMap((inner) => englishIn(inner, isEnglish));
}

/** Lists the app's labels, which `guildhall show` prints and `guildhall check` knows. */
function labelList(): Plugin {
  const labels = new Set<string>();
  return {
    name: "label-list",
    enforce: "post",
    transform(code, id) {
      if (
        !id.includes("/web/") ||
        id.includes("/node_modules/") ||
        !/\.tsx?$/.test(id) ||
        !/\ben:/.test(code)
      )
        return;
      for (const label of englishIn(this.parse(code))) labels.add(label);
    },
    generateBundle() {
      const source = JSON.stringify([...labels].sort());
      this.emitFile({ type: "asset", fileName: "labels.json", source });
    },
  };
}

export default defineConfig({
  resolve: { alias: aliases },
  plugins: [react(), importMap(), appIcons(), offlineFiles(), labelList(), precompress()],
  // The page's policy forbids fonts in data: addresses.
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      // What every page needs would otherwise come as some thirty files, six at a time.
      output: { codeSplitting: { groups: [{ name: "app", tags: ["$initial"] }] } },
    },
  },
  server: {
    proxy: { "/v1": { target: `http://127.0.0.1:${process.env.PORT ?? 4400}`, ws: true } },
  },
});
