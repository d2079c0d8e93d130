import type { ReactNode } from "react";
import { defineStrings, useStrings, type RowOf } from "../index.ts";
import { PlayerLink } from "./PlayerLink.tsx";

const strings = defineStrings({
  en: {
    party:
      "{kind, select, player {Deleted player} mint {The mint} vault {The vault} market {The market} guild {Guild {id}} key {API key {id}} system {{id, select, cli {Command line} owner_link {The owner’s link} other {The server}}} other {{kind} {id}}}",
  },
  fa: {
    party:
      "{kind, select, player {بازیکن حذف‌شده} mint {ضرابخانه} vault {خزانه} market {بازار} guild {انجمن {id}} key {کلید {id}} system {{id, select, cli {خط فرمان} owner_link {پیوند مالکیت} other {سرور}}} other {{kind} {id}}}",
  },
});

/** An account, or whoever acted. */
export function PartyName(party: RowOf<"GET /v1/staff/log">["actor"]): ReactNode {
  const t = useStrings(strings);
  const { kind, id, name } = party;
  if (kind === "player" && name !== null) return <PlayerLink {...party} />;
  return <bdi title={id}>{name ?? t.say("party", { kind, id })}</bdi>;
}
