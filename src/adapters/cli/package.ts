import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The same from the source and from the build. */
const inPackage = (path: string): string =>
  fileURLToPath(new URL(`../../../${path}`, import.meta.url));

export const PACKAGE_ROOT = inPackage("");
export const WEB_ROOT = inPackage("dist/web");
export const CLIENT_ROOT = inPackage("dist/sdk/client");

export const { version: VERSION } = JSON.parse(readFileSync(inPackage("package.json"), "utf8")) as {
  version: string;
};
