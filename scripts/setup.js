// Installs and builds whatever is missing or out of date. It runs before anything is installed,
// so it uses only what comes with Node. With --rebuild it always builds. With --prepare, which is
// how npm calls it after an install and for a git dependency, it never installs.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(join(dirname(fileURLToPath(import.meta.url)), ".."));

const isPreparing = process.argv.includes("--prepare");
// Either this script's own install set it off, or the install left out the tools that build.
if (isPreparing && (process.env.GUILDHALL_SETTING_UP || !existsSync("node_modules/vite"))) {
  process.exit(0);
}
process.env.GUILDHALL_SETTING_UP = "1";

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Guildhall needs Node 20.19 or newer, and this is ${process.versions.node}.`);
  process.exit(2);
}

function run(command) {
  const { status } = spawnSync(command, { stdio: ["ignore", 2, 2], shell: true });
  if (status !== 0) {
    console.error(`Set-up stopped, because "${command}" failed.`);
    process.exit(status ?? 1);
  }
}

const filesIn = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path)
        .sort()
        .flatMap((name) => filesIn(join(path, name)))
    : [path];

/** Does a step unless its stamp shows that it was done for the same inputs. */
function step({ stamp, inputs, force, message, work }) {
  // Native modules are built for one version of Node.
  const hash = createHash("sha256").update(process.versions.modules);
  for (const file of inputs
    .flatMap(filesIn)
    .filter((name) => !/\.test\.ts$|[\\/]test[\\/]/.test(name))) {
    hash.update(file).update(readFileSync(file));
  }
  const digest = hash.digest("hex");
  if (!force && existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  console.error(message);
  work();
  writeFileSync(stamp, digest);
}

/** Whether someone's own `npm install` already left the locked packages, and they load. */
function isInstalled() {
  const read = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {});
  const complete = Object.entries(read("package-lock.json").packages).every(
    ([path, { version, optional }]) =>
      path === "" || optional || read(join(path, "package.json")).version === version,
  );
  const probe = ["-e", "new (require('better-sqlite3'))(':memory:')"];
  return complete && spawnSync(process.execPath, probe).status === 0;
}

if (!isPreparing) {
  step({
    stamp: "node_modules/.installed",
    inputs: ["package-lock.json"],
    message: "Installing packages. The first time, this can take a few minutes.",
    work: () => isInstalled() || run("npm ci --include=dev --no-audit --no-fund --loglevel=error"),
  });
}

step({
  stamp: "dist/.built",
  inputs: [
    "src",
    "web",
    "scripts/bundle.js",
    "package-lock.json",
    "tsconfig.json",
    "tsconfig.build.json",
  ],
  force: process.argv.includes("--rebuild"),
  message: "Building Guildhall.",
  work() {
    rmSync("dist", { recursive: true, force: true });
    run(
      "node node_modules/typescript-native/bin/tsc -p tsconfig.build.json --noCheck --singleThreaded",
    );
    run("node scripts/bundle.js");
    run("node node_modules/typescript-native/bin/tsc -p web/tsconfig.types.json --singleThreaded");
    run("node scripts/web-types.js");
    run("node node_modules/vite/bin/vite.js build web --logLevel warn");
  },
});
