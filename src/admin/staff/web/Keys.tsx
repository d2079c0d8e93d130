import { useState, type ReactNode } from "react";
import { Button, defineStrings, Dialog, Field, PagedTable, Panel, PartyName } from "guildhall/web";
import { StaffAction, Tag, usePaged, useStrings } from "guildhall/web";
import type { Scope } from "../../../engine/index.ts";

const KEYS = "GET /v1/staff/keys";

const strings = defineStrings({
  en: {
    title: "API keys",
    text: "A key lets a program act in this realm. The key in GUILDHALL_API_KEY is not stored, so it is not listed.",
    none: "No key yet",
    create: "Make a key",
    name: "Name",
    rights: "Rights",
    rightsHint: "With none ticked, the key has full rights.",
    full: "Full rights",
    made: "Made",
    maker: "By",
    formerOwner: "No longer an owner",
    revoke: "Revoke",
    revokeTitle: "Revoke “{name}”",
    revokeText: "Every program that uses it stops working at once.",
    revoked: "Revoked",
    secretTitle: "Your new key",
    secretText: "Copy it now. It is shown only this once.",
    kept: "I have copied it",
    read: "Read what players can read.",
    play: "Do what players can do, as any player.",
    players: "Create and rename players, and sign them in.",
    events: "Report events and match results.",
    grants: "Give currency, items, badges and plans.",
    admin: "Run the realm: sales, orders, the audit.",
  },
  fa: {
    title: "کلیدهای API",
    text: "با کلید، یک برنامه در این قلمرو کار می‌کند. کلیدِ GUILDHALL_API_KEY ذخیره نمی‌شود و در فهرست نیست.",
    none: "هنوز کلیدی نیست",
    create: "ساخت کلید",
    name: "نام",
    rights: "اختیارات",
    rightsHint: "اگر هیچ‌کدام را نزنید، کلید همهٔ اختیارات را دارد.",
    full: "همهٔ اختیارات",
    made: "تاریخ ساخت",
    maker: "سازنده",
    formerOwner: "دیگر مالک نیست",
    revoke: "ابطال",
    revokeTitle: "ابطال «{name}»",
    revokeText: "هر برنامه‌ای که از آن استفاده می‌کند همین حالا از کار می‌افتد.",
    revoked: "باطل‌شده",
    secretTitle: "کلید تازهٔ شما",
    secretText: "همین حالا کپی‌اش کنید. فقط همین یک بار نشان داده می‌شود.",
    kept: "کپی کردم",
    read: "خواندن آنچه بازیکنان می‌خوانند.",
    play: "انجام کارهای بازیکنان، به جای هر بازیکن.",
    players: "ساختن و تغییر نام بازیکنان، و وارد کردنشان.",
    events: "گزارش رویدادها و نتیجهٔ بازی‌ها.",
    grants: "دادن ارز، آیتم، نشان و اشتراک.",
    admin: "ادارهٔ قلمرو: حراج، سفارش‌ها و حسابرسی.",
  },
});

const SCOPES = ["read", "play", "players", "events", "grants", "admin"] satisfies Scope[];

export default function Keys(): ReactNode {
  const t = useStrings(strings);
  return (
    <Panel className="stack" title={t.say("title")} icon="key" action={<NewKey />}>
      <p className="dim">{t.say("text")}</p>
      <PagedTable
        list={usePaged(KEYS, {})}
        label={t.say("title")}
        empty={t.say("none")}
        columns={[
          {
            title: t.say("name"),
            cell: ({ id, name }) => (
              <>
                <bdi>{name}</bdi>
                <small>{id}</small>
              </>
            ),
          },
          { title: t.say("rights"), cell: ({ scopes }) => scopes?.join(", ") ?? t.say("full") },
          { title: t.say("made"), cell: ({ createdAt }) => t.date(createdAt) },
          {
            title: t.say("maker"),
            cell: ({ maker, revokedAt }) =>
              maker ? (
                <>
                  <PartyName kind="player" {...maker} />{" "}
                  {!maker.isOwner && !revokedAt && (
                    <Tag color="var(--bad)">{t.say("formerOwner")}</Tag>
                  )}
                </>
              ) : (
                "—"
              ),
          },
          {
            cell: ({ id, name, revokedAt }) =>
              revokedAt ? (
                <Tag color="var(--bad)">{t.say("revoked")}</Tag>
              ) : (
                <StaffAction
                  route="DELETE /v1/staff/keys/{key}"
                  input={{ key: id }}
                  stale={[KEYS]}
                  title={t.say("revokeTitle", { name })}
                  label={t.say("revoke")}
                  danger
                >
                  <p>{t.say("revokeText")}</p>
                </StaffAction>
              ),
          },
        ]}
      />
    </Panel>
  );
}

function NewKey(): ReactNode {
  const t = useStrings(strings);
  const [secret, setSecret] = useState<string>();
  const forget = (): void => setSecret(undefined);
  return (
    <>
      <StaffAction
        route="POST /v1/staff/keys"
        stale={[KEYS]}
        icon="key"
        title={t.say("create")}
        input={(valueOf) => {
          const scopes = SCOPES.filter((scope) => valueOf(scope));
          return { name: valueOf("name"), scopes: scopes.length > 0 ? scopes : undefined };
        }}
        onDone={(key) => setSecret(key.secret)}
      >
        <Field name="name" label={t.say("name")} required maxLength={64} dir="auto" />
        <fieldset className="staff-choices">
          <legend>{t.say("rights")}</legend>
          <small>{t.say("rightsHint")}</small>
          {SCOPES.map((scope) => (
            <label key={scope}>
              <input type="checkbox" name={scope} />
              <span>
                <bdi>{scope}</bdi> <small>{t.say(scope)}</small>
              </span>
            </label>
          ))}
        </fieldset>
      </StaffAction>
      {secret && (
        <Dialog title={t.say("secretTitle")} icon="key" onClose={forget} insistent>
          <p>{t.say("secretText")}</p>
          <code className="recovery-code" dir="ltr">
            {secret}
          </code>
          <Button variant="primary" onClick={forget}>
            {t.say("kept")}
          </Button>
        </Dialog>
      )}
    </>
  );
}
