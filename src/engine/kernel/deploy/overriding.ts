import { z } from "zod";
import { dangersOf, valueOf, type Content } from "../content.ts";
import { applicableTo, Overrides } from "../../content/overrides.ts";
import { ContentError } from "../../content/problems.ts";
import type { EffectContext } from "../context.ts";
import { command, type Command } from "../operations.ts";
import { Refusal } from "../../../common/refusal.ts";
import { StaffReason } from "../staff.ts";
import { HEAD, heads, type ContentVersions, type Head } from "./content-versions.ts";
import { zoneChangeTo } from "./running.ts";

const Override = z.strictObject({
  key: z.string(),
  /** Left out, the content's own value holds again. */
  value: Overrides.valueType.optional(),
  reason: StaffReason,
});
export type Override = z.output<typeof Override>;

/** @throws ContentError when the change makes the content unsound, or brings a danger. */
export async function contentAfter(
  versions: ContentVersions,
  head: Head,
  { key, value }: Override,
): Promise<Content> {
  const before = await versions.under(head);
  const others = Object.entries(before.overrides).filter(([each]) => each !== key);
  const wanted = Object.fromEntries(value === undefined ? others : [...others, [key, value]]);
  const contentVersion = await versions.load(head.digest);
  const after = versions.tune(contentVersion, wanted);

  const known = dangersOf(contentVersion.content);
  const fresh = [...dangersOf(after)].filter(([id]) => !known.has(id));
  if (fresh.length === 0) return after;
  throw new ContentError(fresh.map(([id, message]) => ({ path: ["settings", id], message })));
}

/** A staff command that is run and logged in the commit that stores some overrides. */
export interface LoggedChange {
  command: Command;
  input: Record<string, unknown>;
}

export const loggedOverride = (change: Override): LoggedChange => ({
  command: command({
    name: change.value === undefined ? "reset_setting" : "set_setting",
    summary: "Stores the overrides that the realm runs under from the next batch on.",
    access: "staff",
    input: Override,
    async run(ctx, { key }) {
      await ctx.noteInStaffLog({ was: valueOf(ctx.content, key) });
      return {};
    },
  }),
  input: change,
});

/** False when the content or its overrides have changed since `read` was read. */
export async function storeOverrides(
  ctx: EffectContext,
  read: Head,
  content: Content,
  change: LoggedChange,
): Promise<boolean> {
  // What staff have set on a feature that is not loaded here must outlast this change.
  const visible = applicableTo(content, read.overrides);
  const unseen = Object.entries(read.overrides).filter(
    ([key]) => content.missing.length > 0 && !(key in visible),
  );
  const overrides = { ...Object.fromEntries(unseen), ...content.overrides };
  const store: Command = {
    ...change.command,
    exclusive: true,
    async run(writing, input) {
      const head = await writing.get(heads, HEAD);
      // A refusal, unlike a result, leaves nothing in the staff log.
      if (head?.revision !== read.revision) throw new Refusal("stale_turn");
      const zoneChange = await zoneChangeTo(writing, content.calendar.timeZone);
      writing.put(heads, HEAD, { ...head, overrides, zoneChange, revision: head.revision + 1 });
      writing.notify(null, "content_changed", {});
      return change.command.run(writing, input);
    },
  };
  try {
    await ctx.call(store, change.input);
    return true;
  } catch (error) {
    if (error instanceof Refusal && error.code === "stale_turn") return false;
    throw error;
  }
}
