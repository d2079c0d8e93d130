import { useId, useState, type ReactNode } from "react";
import { Bundle, BundleField, bundleOf, DateField, defineStrings, endOfDate } from "guildhall/web";
import { PagedTable, Panel, StaffAction, Tag, Tick } from "guildhall/web";
import { usePaged, useStrings } from "guildhall/web";
import { Recipients, recipientsOf } from "./Recipients.tsx";
import "./inbox.css";

const strings = defineStrings({
  en: {
    title: "Mail",
    write: "Write a mail",
    send: "Send",
    text: "Text",
    toAll: "Send it to everyone who has joined so far",
    last: "Last day",
    lastHint: "Left empty, it lasts 30 days.",
    none: "No mail has been sent.",
    recipients: "To {count, plural, =0 {everyone} one {one player} other {# players}}",
    sent: "Mail {id} · {date}",
    gives: "Gives",
    claims: "Claimed",
    status: "Status",
    open: "Open",
    expired: "Expired",
    withdrawn: "Withdrawn",
    until: "Until {date}",
    withdraw: "Withdraw",
    withdrawText: "It leaves every inbox. What was claimed stays paid.",
  },
  fa: {
    title: "نامه‌ها",
    write: "نوشتن نامه",
    send: "فرستادن",
    text: "متن",
    toAll: "برای همهٔ کسانی که تا کنون پیوسته‌اند",
    last: "آخرین روز",
    lastHint: "اگر خالی بماند، ۳۰ روز مهلت دارد.",
    none: "نامه‌ای فرستاده نشده است.",
    recipients: "برای {count, plural, =0 {همه} other {# بازیکن}}",
    sent: "نامهٔ {id, number, ::group-off} · {date}",
    gives: "هدیه",
    claims: "دریافت‌ها",
    status: "وضعیت",
    open: "باز",
    expired: "مهلتش گذشته",
    withdrawn: "پس گرفته شده",
    until: "تا {date}",
    withdraw: "پس گرفتن",
    withdrawText: "از همهٔ صندوق‌ها برداشته می‌شود. آنچه دریافت شده می‌ماند.",
  },
});

const MAIL = "GET /v1/staff/mail";

function Audience(): ReactNode {
  const t = useStrings(strings);
  const [toAll, setToAll] = useState(false);
  return (
    <>
      <Tick name="everyone" checked={toAll} onChange={({ target }) => setToAll(target.checked)}>
        {t.say("toAll")}
      </Tick>
      {!toAll && <Recipients />}
    </>
  );
}

function Compose(): ReactNode {
  const t = useStrings(strings);
  const id = useId();
  return (
    <StaffAction
      route="POST /v1/staff/mail"
      stale={[MAIL]}
      icon="quill-ink"
      title={t.say("write")}
      confirm={t.say("send")}
      input={(valueOf) => ({
        text: valueOf("text"),
        gives: bundleOf(valueOf("gives")),
        to: valueOf("everyone") ? undefined : recipientsOf(valueOf),
        until: endOfDate(valueOf("until")),
      })}
    >
      <div className="field">
        <label htmlFor={id}>{t.say("text")}</label>
        <textarea
          id={id}
          className="input inbox-text"
          name="text"
          dir="auto"
          maxLength={500}
          required
        />
      </div>
      <Audience />
      <BundleField optional />
      <DateField name="until" label={t.say("last")} hint={t.say("lastHint")} />
    </StaffAction>
  );
}

export default function MailSection(): ReactNode {
  const t = useStrings(strings);
  return (
    <Panel title={t.say("title")} icon="envelope" action={<Compose />}>
      <PagedTable
        label={t.say("title")}
        empty={t.say("none")}
        list={usePaged(MAIL, { limit: 25 })}
        columns={[
          {
            title: t.say("text"),
            cell: ({ id, text, sentAt, recipients }) => (
              <>
                <bdi className="inbox-sent">{text}</bdi>
                <small>{t.say("recipients", { count: recipients ?? 0 })}</small>
                <small>{t.say("sent", { id, date: t.dateTime(sentAt) })}</small>
              </>
            ),
          },
          { title: t.say("gives"), cell: ({ gives }) => <Bundle of={gives} /> },
          { title: t.say("claims"), numeric: true, cell: ({ claims }) => t.number(claims) },
          {
            title: t.say("status"),
            cell: ({ status, until }) => (
              <>
                <Tag color={status === "open" ? "#5fd483" : "#a9b2d3"}>{t.say(status)}</Tag>
                {status === "open" && <small>{t.say("until", { date: t.date(until) })}</small>}
              </>
            ),
          },
          {
            cell: ({ id, status }) =>
              status === "open" && (
                <StaffAction
                  route="DELETE /v1/staff/mail/{mail}"
                  input={{ mail: id }}
                  stale={[MAIL]}
                  title={t.say("withdraw")}
                  danger
                >
                  <p>{t.say("withdrawText")}</p>
                </StaffAction>
              ),
          },
        ]}
      />
    </Panel>
  );
}
