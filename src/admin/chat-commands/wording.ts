import type { Chat } from "guildhall/sdk";

/** In the realm's time zone, so that all its staff read the same. */
export const sayInstant = ({ t, content }: Chat, instant: string): string =>
  new Date(instant).toLocaleString(t.locale, {
    dateStyle: "medium",
    timeStyle: "short",
    timeZone: content.realm.timeZone,
  });

export function sayParty({ t }: Chat, party: { kind: string; name: string | null }): string {
  return party.name === null ? t.say("admin.party", { kind: party.kind }) : t.isolate(party.name);
}
