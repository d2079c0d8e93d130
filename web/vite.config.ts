import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";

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

export default defineConfig({
  plugins: [react(), precompress()],
  // The page's policy forbids fonts in data: addresses.
  build: { outDir: "../dist/web", emptyOutDir: true, assetsInlineLimit: 0 },
  server: {
    proxy: { "/v1": { target: `http://127.0.0.1:${process.env.PORT ?? 4400}`, ws: true } },
  },
});
