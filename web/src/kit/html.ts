import htm from "htm";
import { createElement, Fragment, type ReactNode } from "react";

// The package's types describe CommonJS, and the bundler takes its ES module.
const parse = (htm as unknown as typeof htm.default).bind(createElement);

/** JSX with no build step: html`<${Button} onClick=${dig}>Dig<//>`. */
export function html(texts: TemplateStringsArray, ...values: unknown[]): ReactNode {
  const made = parse(texts, ...values);
  return Array.isArray(made) ? createElement(Fragment, null, ...made) : made;
}
