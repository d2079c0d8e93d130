import { useState, type ReactNode } from "react";
import { AmountField, amountOf, BundleField, bundleOf, Button } from "guildhall/web";
import { DateField, defineStrings, endOfDate, Field, Panel } from "guildhall/web";
import { StaffAction, usePaged, useStrings } from "guildhall/web";
import { GiftTable } from "../../inbox/web/GiftTable.tsx";
import "./codes.css";

const strings = defineStrings({
  en: {
    title: "Codes",
    make: "Make a code",
    code: "Code",
    codeHint: "Case, spaces and dashes don’t matter. A longer one is harder to guess.",
    uses: "Most uses",
    last: "Last day",
    lastHint: "Left empty, it never expires.",
    unlimited: "No limit",
    none: "No code has been made.",
    show: "Show",
    made: "Number {id} · {date}",
    used: "Used",
    usedOf: "{used, number} of {uses, number}",
    end: "End",
    endText: "Nobody can redeem it after this, and it cannot be made again.",
  },
  fa: {
    title: "کدهای هدیه",
    make: "ساختن کد",
    code: "کد",
    codeHint: "بزرگی و کوچکی حروف، فاصله و خط تیره مهم نیست. حدس زدن کد بلندتر سخت‌تر است.",
    uses: "سقف استفاده",
    last: "آخرین روز",
    lastHint: "اگر خالی بماند، مهلتش تمام نمی‌شود.",
    unlimited: "نامحدود",
    none: "کدی ساخته نشده است.",
    show: "نمایش",
    made: "شمارهٔ {id, number, ::group-off} · {date}",
    used: "استفاده",
    usedOf: "{used, number} از {uses, number}",
    end: "پایان دادن",
    endText: "پس از این کسی نمی‌تواند آن را وارد کند و دوباره هم ساخته نمی‌شود.",
  },
});

const CODES = "GET /v1/staff/codes";

/** Hidden until it is asked for, since the console may be on a shared screen. */
function Secret({ code }: { code: string }): ReactNode {
  const t = useStrings(strings);
  const [isShown, setShown] = useState(false);
  if (isShown) return <bdi className="codes-text">{code}</bdi>;
  return (
    <Button size="small" onClick={() => setShown(true)}>
      {t.say("show")}
    </Button>
  );
}

function MakeCode(): ReactNode {
  const t = useStrings(strings);
  const placeholder = t.say("unlimited");
  return (
    <StaffAction
      route="POST /v1/staff/codes"
      stale={[CODES]}
      icon="ticket"
      title={t.say("make")}
      input={(valueOf) => ({
        code: valueOf("code"),
        gives: bundleOf(valueOf("gives")),
        uses: valueOf("uses") ? amountOf(valueOf("uses")) : undefined,
        until: endOfDate(valueOf("until")),
      })}
    >
      <Field
        name="code"
        label={t.say("code")}
        hint={t.say("codeHint")}
        dir="auto"
        maxLength={64}
        autoComplete="off"
        required
      />
      <BundleField />
      <AmountField name="uses" label={t.say("uses")} placeholder={placeholder} required={false} />
      <DateField name="until" label={t.say("last")} hint={t.say("lastHint")} />
    </StaffAction>
  );
}

export default function CodesSection(): ReactNode {
  const t = useStrings(strings);
  return (
    <Panel title={t.say("title")} icon="ticket" action={<MakeCode />}>
      <GiftTable
        label={t.say("title")}
        empty={t.say("none")}
        list={usePaged(CODES, { limit: 25 })}
        about={{
          title: t.say("code"),
          cell: ({ id, code, madeAt }) => (
            <>
              <Secret code={code} />
              <small>{t.say("made", { id, date: t.date(madeAt) })}</small>
            </>
          ),
        }}
        taken={{
          title: t.say("used"),
          numeric: true,
          cell: ({ used, uses }) => (uses ? t.say("usedOf", { used, uses }) : t.number(used)),
        }}
        ending={({ id }) => (
          <StaffAction
            route="DELETE /v1/staff/codes/{number}"
            input={{ number: id }}
            stale={[CODES]}
            title={t.say("end")}
            danger
          >
            <p>{t.say("endText")}</p>
          </StaffAction>
        )}
      />
    </Panel>
  );
}
