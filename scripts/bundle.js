// Joins the server's compiled modules in dist into a few files. Node finds and reads modules one by
// one, which with many hundreds of them takes nearly half of a command's start.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { rolldown } from "rolldown";
import { Visitor } from "rolldown/utils";

const DIST = resolve("dist");
/** Browsers load the client's files as they are. */
const CLIENT = join(DIST, "sdk", "client");
/** Stands for the way from a file of the bundle up to dist, until that file has its place. */
const TO_DIST = "__TO_DIST__";

const pathFrom = (folder, file) => relative(folder, file).replaceAll(sep, "/") || ".";

const isModuleUrl = (node) => node.object?.meta?.name === "import" && node.property.name === "url";

/**
 * Keeps `import.meta.url` as it was in each module. A module that is named beside it, as a task or
 * a worker is, gets a file at its old address.
 */
const keepAddresses = {
  name: "keep-addresses",
  transform(code, id) {
    if (!code.includes("import.meta")) return;
    const emitNamed = ({ arguments: given }) => {
      if (!given.some(isModuleUrl)) return;
      for (const { value } of given.filter((each) => /\.[jt]s$/.test(each.value))) {
        const file = resolve(dirname(id), value.replace(/ts$/, "js"));
        if (!existsSync(file)) continue;
        this.emitFile({ type: "chunk", id: file, fileName: pathFrom(DIST, file) });
      }
    };
    const uses = [];
    new Visitor({
      CallExpression: emitNamed,
      NewExpression: emitNamed,
      MemberExpression: (node) => isModuleUrl(node) && uses.push(node),
    }).visit(this.parse(code));
    const url = `new URL("${TO_DIST}/${pathFrom(DIST, id)}", import.meta.url).href`;
    return uses.reduceRight(
      (text, use) => text.slice(0, use.start) + url + text.slice(use.end),
      code,
    );
  },
  renderChunk: (code, { fileName }) =>
    code.replaceAll(TO_DIST, pathFrom(dirname(join(DIST, fileName)), DIST)),
};

const exported = Object.values(JSON.parse(readFileSync("package.json", "utf8")).exports)
  .flatMap((entry) => entry.default ?? [])
  .map((file) => resolve(file))
  .filter((file) => !file.startsWith(CLIENT));

const bundle = await rolldown({
  input: {
    ...Object.fromEntries(exported.map((file) => [pathFrom(DIST, file).slice(0, -3), file])),
    // Service files name this path.
    "cli/main": join(DIST, "adapters/cli/main.js"),
    // For the tests of the commit thread, which runs only in a build.
    "adapters/store/index": join(DIST, "adapters/store/index.js"),
  },
  platform: "node",
  tsconfig: false,
  external: (name, _importer, isResolved) => !isResolved && !/^(\.|guildhall\/)/.test(name),
  plugins: [keepAddresses],
});
const { output } = await bundle.generate({
  chunkFileNames: "chunks/[name]-[hash].js",
  postBanner: ({ name }) => (name === "cli/main" ? "#!/usr/bin/env node" : ""),
  keepNames: true,
});

for (const name of readdirSync(DIST, { recursive: true })) {
  const file = join(DIST, name);
  if (file.endsWith(".js") && !file.startsWith(CLIENT)) rmSync(file);
}
for (const { fileName, code } of output) {
  const file = join(DIST, fileName);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, code, { mode: code.startsWith("#!") ? 0o755 : 0o644 });
}
