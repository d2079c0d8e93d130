import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { Button, defineStrings, Form, PageHeader, Panel, useCommand } from "../../kit/index.ts";
import { useMe, useStrings } from "../../kit/index.ts";
import { ROLE } from "../../kit/staff/role.ts";

const strings = defineStrings({
  en: {
    title: "Become the owner",
    text: "This link makes {player} an owner of this hall, with every right over its players, its money and its settings. It works once.",
    other:
      "The staff log shows this name, which you can change in Settings. To give the keys to another account, sign out there and open the link again.",
    go: "Take the keys",
  },
  fa: {
    title: "مالک شوید",
    text: "این پیوند {player} را مالک این تالار می‌کند، با همهٔ اختیارات بر بازیکنان، پول و تنظیماتش. فقط یک بار کار می‌کند.",
    other:
      "گزارش کارها همین نام را نشان می‌دهد، که در تنظیمات عوض می‌شود. برای دادن کلیدها به حسابی دیگر، همان‌جا خارج شوید و پیوند را دوباره باز کنید.",
    go: "کلیدها را بگیرید",
  },
});

/** It waits for a press, so that the link is never spent on the wrong account. */
export default function OwnerPage(): ReactNode {
  const t = useStrings(strings);
  const me = useMe();
  const [, navigate] = useLocation();
  const claim = useCommand("POST /v1/players/{id}/role", { quiet: true, stale: [ROLE] });

  async function submit(): Promise<void> {
    if (await claim.send({ code: location.hash.slice(1) })) navigate("/staff", { replace: true });
  }

  return (
    <>
      <PageHeader icon="crown" title={t.say("title")} />
      <Panel>
        <Form onSubmit={submit} refusal={claim.refusal}>
          <p>{t.say("text", { player: me.name })}</p>
          <p className="dim">{t.say("other")}</p>
          <Button type="submit" variant="primary" size="large" pending={claim.pending}>
            {t.say("go")}
          </Button>
        </Form>
      </Panel>
    </>
  );
}
