import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { Button, defineStrings, Form, PageHeader, Panel, useCommand } from "../../kit/index.ts";
import { useMeIfAny, useStrings, Warning } from "../../kit/index.ts";

const strings = defineStrings({
  en: {
    title: "Sign in with your link",
    text: "This link signs you in as the player you are in the game or Discord server that gave it. It works once.",
    replaces:
      "You are playing as {player} in this browser. If that is a guest, save the account first, or its progress is lost.",
    go: "Sign in",
  },
  fa: {
    title: "ورود با پیوند",
    text: "این پیوند شما را با همان بازیکنی که در بازی یا سرور دیسکوردِ فرستنده‌اش هستید وارد می‌کند و فقط یک بار کار می‌کند.",
    replaces:
      "در این مرورگر با نام {player} بازی می‌کنید. اگر مهمان است، اول حسابش را ذخیره کنید وگرنه پیشرفتش از دست می‌رود.",
    go: "ورود",
  },
});

/** It waits for a press, so that opening a link never replaces a session unasked. */
export default function LinkPage(): ReactNode {
  const t = useStrings(strings);
  const me = useMeIfAny();
  const [, navigate] = useLocation();
  const link = useCommand("POST /v1/auth/link", { quiet: true });

  async function submit(): Promise<void> {
    const to = new URLSearchParams(location.search).get("to") === "staff" ? "/staff" : "/";
    if (await link.send({ code: location.hash.slice(1) })) navigate(to, { replace: true });
  }

  return (
    <>
      <PageHeader icon="skeleton-key" title={t.say("title")} />
      <Panel>
        <Form onSubmit={submit} refusal={link.refusal}>
          <p>{t.say("text")}</p>
          {me && <Warning>{t.say("replaces", { player: me.name })}</Warning>}
          <Button type="submit" variant="primary" size="large" pending={link.pending}>
            {t.say("go")}
          </Button>
        </Form>
      </Panel>
    </>
  );
}
