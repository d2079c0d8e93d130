import { useId, useState, type ReactNode } from "react";
import { BundleField, bundleOf, DateField, defineStrings, endOfDate } from "guildhall/web";
import { Panel, StaffAction, Tick } from "guildhall/web";
import { usePaged, useStrings } from "guildhall/web";
import { GiftTable } from "./GiftTable.tsx";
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
    claims: "Claimed",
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
    claims: "دریافت‌ها",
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
      <GiftTable
        label={t.say("title")}
        empty={t.say("none")}
        list={usePaged(MAIL, { limit: 25 })}
        about={{
          title: t.say("text"),
          cell: ({ id, text, sentAt, recipients }) => (
            <>
              <bdi className="inbox-sent">{text}</bdi>
              <small>{t.say("recipients", { count: recipients ?? 0 })}</small>
              <small>{t.say("sent", { id, date: t.dateTime(sentAt) })}</small>
            </>
          ),
        }}
        taken={{ title: t.say("claims"), numeric: true, cell: ({ claims }) => t.number(claims) }}
        ending={({ id }) => (
          <StaffAction
            route="DELETE /v1/staff/mail/{mail}"
            input={{ mail: id }}
            stale={[MAIL]}
            title={t.say("withdraw")}
            danger
          >
            <p>{t.say("withdrawText")}</p>
          </StaffAction>
        )}
      />
    </Panel>
  );
}
