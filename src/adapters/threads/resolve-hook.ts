// Node runs this on its loader thread. See `registerResolveHook`.
import type { ResolveHook } from "node:module";

export const resolve: ResolveHook = (specifier, context, next) => {
  if (specifier.startsWith("guildhall-plugin:")) {
    const query = new URL(specifier).searchParams;
    return next(query.get("name") ?? "", { ...context, parentURL: query.get("from") ?? "" });
  }
  // A package can import itself by name, so from here `guildhall` is the copy that is running.
  const isOwn = /^guildhall(\/|$)/.test(specifier);
  return next(specifier, isOwn ? { ...context, parentURL: import.meta.url } : context);
};
