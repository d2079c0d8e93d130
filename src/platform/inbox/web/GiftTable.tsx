import type { ComponentProps, ReactNode } from "react";
import { Bundle, defineStrings, PagedTable, Tag, useStrings } from "guildhall/web";

const strings = defineStrings({
  en: {
    gives: "Gives",
    status: "Status",
    open: "Open",
    used_up: "Used up",
    expired: "Expired",
    ended: "Ended",
    withdrawn: "Withdrawn",
    until: "Until {date}",
  },
  fa: {
    gives: "هدیه",
    status: "وضعیت",
    open: "باز",
    used_up: "تمام شده",
    expired: "مهلتش گذشته",
    ended: "پایان یافته",
    withdrawn: "پس گرفته شده",
    until: "تا {date}",
  },
});

interface Gift {
  id: number;
  gives: ComponentProps<typeof Bundle>["of"];
  status: "open" | "used_up" | "expired" | "ended" | "withdrawn";
  until: string | null;
}

type TableProps<Row extends Gift> = ComponentProps<typeof PagedTable<Row>>;

interface Props<Row extends Gift> extends Omit<TableProps<Row>, "columns"> {
  about: TableProps<Row>["columns"][number];
  /** How many have taken it. */
  taken: TableProps<Row>["columns"][number];
  /** The button that ends one that is open. */
  ending: (row: Row) => ReactNode;
}

/** The console's list of what staff have given out: mail, or codes. */
export function GiftTable<Row extends Gift>(props: Props<Row>): ReactNode {
  const t = useStrings(strings);
  const { about, taken, ending, ...table } = props;
  return (
    <PagedTable
      {...table}
      columns={[
        about,
        { title: t.say("gives"), cell: ({ gives }) => <Bundle of={gives} /> },
        taken,
        {
          title: t.say("status"),
          cell: ({ status, until }) => (
            <>
              <Tag color={status === "open" ? "#5fd483" : "#a9b2d3"}>{t.say(status)}</Tag>
              {status === "open" && until && (
                <small>{t.say("until", { date: t.dateTime(until) })}</small>
              )}
            </>
          ),
        },
        { cell: (row) => row.status === "open" && ending(row) },
      ]}
    />
  );
}
