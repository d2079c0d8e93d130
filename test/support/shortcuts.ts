// Spares a test's engine two costs that prove nothing a second time. Programs that tests start
// take neither shortcut.
import { isDeepStrictEqual } from "node:util";
import { onTestFinished, vi } from "vitest";
import * as secrets from "../../src/adapters/http/sign-in/secrets.ts";
import * as compiler from "../../src/engine/content/compile.ts";

const { hashSecret } = secrets;
const { compileDefinitions } = compiler;
/** The latest compilations, newest first. */
let compiled = [];

/** Definitions never change, so engines with the same features and equal content share them. */
function compileOnce(features, source, misuses) {
  const settings = features.flatMap(({ id, settings }) => [id, settings]);
  const text = JSON.stringify(source);
  const fits = (known) =>
    known.text === text &&
    known.settings.every((each, index) => each === settings[index]) &&
    known.settings.length === settings.length &&
    // JSON hides some of the mistakes that a test makes on purpose, such as NaN.
    isDeepStrictEqual(known.own, source.own);
  const known = misuses.length === 0 && compiled.find(fits);
  const definitions = known ? known.definitions : compileDefinitions(features, source, misuses);
  const latest = known || { text, settings, own: source.own, definitions };
  compiled = [latest, ...compiled.filter((each) => each !== latest)].slice(0, 6);
  return definitions;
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
