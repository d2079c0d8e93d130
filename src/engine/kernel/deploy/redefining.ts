import type { Content } from "../content.ts";
import { keyOfDefinition, type Overrides } from "../../content/overrides.ts";
import type { ContentVersions, Head } from "./content-versions.ts";
import type { LoggedChange } from "./overriding.ts";

/** Staff's own offers, items or prices, which lie over the realm's content as its settings do. */
export interface Redefinition extends LoggedChange {
  /**
   * Definitions by path, such as `offers.vip` or `items.sword.price`, given what the realm runs.
   * Each replaces the content's whole. Undefined brings the content's own back.
   */
  definitions(current: Content): Record<string, unknown>;
  /** Throws to refuse content that is otherwise sound. */
  check(before: Content, after: Content): Promise<void>;
}

/** @throws ContentError when the definitions make the content unsound. */
export async function redefinedContent(
  versions: ContentVersions,
  head: Head,
  change: Redefinition,
): Promise<Content> {
  const before = await versions.under(head);
  const wanted: Overrides = { ...before.overrides };
  for (const [path, definition] of Object.entries(change.definitions(before))) {
    if (definition === undefined) delete wanted[keyOfDefinition(path)];
    else wanted[keyOfDefinition(path)] = JSON.stringify(definition);
  }
  const after = versions.tune(await versions.load(head.digest), wanted);
  await change.check(before, after);
  return after;
}
