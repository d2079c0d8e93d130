import { effect, paging, z, type Feature } from "guildhall/sdk";
import { openFeatures } from "../../engine/index.ts";
import { phrasebookOf } from "../../i18n/index.ts";

const PREFIX = "reason.";

const keysOf = (features: readonly Feature[]): Set<string> =>
  new Set(features.flatMap(({ strings }) => Object.keys(strings?.en ?? {})));

export const listReasons = effect({
  name: "list_entry_reasons",
  summary: "Lists the reasons that the realm's features give to entries, to search the ledger by.",
  route: "GET /v1/staff/entry-reasons",
  access: "staff",
  role: "moderator",
  result: paging.pageOf(
    z.object({
      id: z.string(),
      name: z.string().describe("With `…` where an entry has its detail."),
      closed: z.boolean().describe("Staff have switched its feature off. These come last."),
    }),
  ),
  run({ engine, content, locale }) {
    const ofAnyFeature = keysOf(engine.features);
    const open = keysOf(openFeatures(content, content.features));
    const closed = keysOf(content.features.filter(({ id }) => content.closed.has(id)));
    const data = Object.entries(phrasebookOf(engine.features, content, locale).messages)
      .filter(([key]) => key.startsWith(PREFIX))
      .filter(([key]) => open.has(key) || closed.has(key) || !ofAnyFeature.has(key))
      .map(([key, message]) => {
        const [id, name] = [key.slice(PREFIX.length), message.replace(/\{.*\}/, "…")];
        return { id, name: name === "…" ? id : name, closed: closed.has(key) && !open.has(key) };
      })
      .sort((a, b) => Number(a.closed) - Number(b.closed) || a.name.localeCompare(b.name, locale));
    return { data, next: null };
  },
});
