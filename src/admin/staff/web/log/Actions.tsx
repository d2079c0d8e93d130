import type { ReactNode } from "react";
import { defineStrings, PagedTable, PartyName, usePaged, useStrings } from "guildhall/web";

const strings = defineStrings({
  en: {
    title: "Staff log",
    what: "What",
    who: "By",
    whom: "Player",
    why: "Why",
    none: "Nothing yet",
  },
  fa: {
    title: "دفتر گردانندگان",
    what: "کار",
    who: "به دست",
    whom: "بازیکن",
    why: "دلیل",
    none: "هنوز چیزی نیست",
  },
});

/** The staff log, or with a player what concerned them. */
export function Actions({ player }: { player?: string }): ReactNode {
  const t = useStrings(strings);
  return (
    <PagedTable
      list={usePaged("GET /v1/staff/log", { player, limit: player ? 10 : 25 })}
      label={t.say("title")}
      empty={t.say("none")}
      columns={[
        {
          title: t.say("what"),
          cell: ({ line, at }) => (
            <>
              <span>{line}</span>
              <small>
                <time dateTime={at}>{t.dateTime(at)}</time>
              </small>
            </>
          ),
        },
        { title: t.say("who"), cell: ({ actor }) => <PartyName {...actor} /> },
        player === undefined && {
          title: t.say("whom"),
          cell: (action) => action.player && <PartyName {...action.player} />,
        },
        { title: t.say("why"), cell: ({ reason }) => reason && <bdi>{reason}</bdi> },
      ]}
    />
  );
}
