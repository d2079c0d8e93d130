// Lets a plugin import `guildhall` wherever it lies, with or without a node_modules folder.
import { register } from "node:module";

let isRegistered = false;

export const hasResolveHook = (): boolean => isRegistered;

/** A hook holds for one thread, and slows each later import, so it waits for the first plugin. */
function registerResolveHook(): void {
  if (!isRegistered) register("./resolve-hook.js", import.meta.url);
  isRegistered = true;
}

/** Imports a module as the file at the URL `from` would. */
export function importFrom(name: string, from: string): Promise<Record<string, unknown>> {
  registerResolveHook();
  const specifier = `guildhall-plugin:?${new URLSearchParams({ name, from }).toString()}`;
  return import(specifier) as Promise<Record<string, unknown>>;
}

/** Runs a plugin's task on a worker thread. */
export async function runTask(task: {
  module: string;
  name: string;
  input: unknown;
}): Promise<unknown> {
  const exported = await importFrom(task.module, import.meta.url);
  return (exported[task.name] as (input: unknown) => unknown)(task.input);
}
