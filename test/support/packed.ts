import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

/** Packs the package in `source`, and unpacks it into a folder's node_modules. */
export function unpack(source, folder) {
  const pack = ["pack", "--ignore-scripts", "--silent", "--pack-destination", folder];
  const printed = execFileSync("npm", pack, { cwd: source, encoding: "utf8" });
  const manifest = JSON.parse(readFileSync(join(source, "package.json"), "utf8"));
  const installed = join(folder, "node_modules", manifest.name);
  mkdirSync(installed, { recursive: true });
  const tarball = join(folder, printed.trim().split("\n").at(-1));
  execFileSync("tar", ["-xzf", tarball, "-C", installed, "--strip-components=1"]);
  return { installed, manifest };
}

/**
 * A real install takes minutes to compile SQLite. This has the same files, and only the declared
 * dependencies, so anything that the package forgot to bring is missing here too.
 */
export function installPacked(folder) {
  function link(target, name) {
    const path = join(folder, "node_modules", name);
    mkdirSync(dirname(path), { recursive: true });
    symlinkSync(target, path);
  }
  const { installed, manifest } = unpack(".", folder);
  for (const name of Object.keys(manifest.dependencies)) link(resolve("node_modules", name), name);
  link(join(installed, manifest.bin.guildhall), ".bin/guildhall");
  return installed;
}
