// Spares a test's engine two costs that prove nothing a second time. Programs that tests start
// take neither shortcut.
import { serialize } from "node:v8";
import { LRUCache } from "lru-cache";
import { onTestFinished, vi } from "vitest";
import * as secrets from "../../src/adapters/http/sign-in/secrets.ts";
import * as compiler from "../../src/engine/content/compile.ts";

const { hashSecret } = secrets;
const { compileDefinitions } = compiler;
const compiled = new LRUCache({ max: 8 });

/** Definitions never change, so engines with the built-in features and equal content share them. */
function compileOnce(features, source, misuses) {
  const compile = () => compileDefinitions(features, source, misuses);
  if (misuses.length > 0 || !features.every(({ builtIn }) => builtIn)) return compile();
  // Unlike JSON, this tells apart every mistake that a test can make in content.
  const key = serialize(source).toString("latin1");
  if (!compiled.has(key)) compiled.set(key, compile());
  return compiled.get(key);
}

/** A hash names its cost, so checking it is as cheap. */
const hashCheaply = (secret) => hashSecret(secret, { N: 2 ** 10, r: 8, p: 1 });

export function takeShortcuts() {
  const spies = [
    vi.spyOn(compiler, "compileDefinitions").mockImplementation(compileOnce),
    vi.spyOn(secrets, "hashSecret").mockImplementation(hashCheaply),
  ];
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
}
