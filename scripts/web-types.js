// Finishes the declarations in dist/types. They must name the server's types where the build put
// them, and no style sheets. Each feature's web/api.ts becomes `guildhall/web/<folder>`.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { posix } from "node:path";

const ROOT = "dist/types";

for (const found of readdirSync(ROOT, { recursive: true })) {
  const file = posix.join(ROOT, found.replaceAll("\\", "/"));
  if (!file.endsWith(".d.ts")) continue;
  const folder = posix.dirname(file);
  const text = readFileSync(file, "utf8")
    .replace(/^import "[^"]+";\r?\n/gm, "")
    .replace(/"(\.[^"]+\.tsx?)"/g, (quoted, path) => {
      const target = posix.join(folder, path);
      if (target.includes("/web/")) return quoted;
      return `"${posix.relative(folder, target.replace(`${ROOT}/src`, "dist"))}"`;
    });
  writeFileSync(file, text);

  const feature = /([^/]+)\/web\/api\.d\.ts$/.exec(file)?.[1];
  const api = posix.relative(ROOT, folder);
  if (feature) writeFileSync(`${ROOT}/${feature}.d.ts`, `export * from "./${api}/api.js";\n`);
}
