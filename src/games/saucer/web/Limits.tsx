import { useState, type ReactNode } from "react";
import { Button, defineStrings, Dialog, Field, Form, Loaded, Panel } from "guildhall/web";
import { parseAmount, ProgressBar, useCommand, useRead, useStrings } from "guildhall/web";
import { useTranslator, Warning, type Reply } from "guildhall/web";
import type { Room } from "./rooms.ts";
import "./limits.css";

const ROUTE = "GET /v1/players/{id}/limits";
const STALE = [ROUTE, "GET /v1/players/{id}/saucer"] as const;
const BREAKS = [1, 7, 30, 180, 365];
const ICON = "checked-shield";

type Standing = Reply<typeof ROUTE>;

const strings = defineStrings({
  en: {
    pitch: "Set a daily loss limit, or take a break.",
    limit: "Daily loss limit",
    today: "Lost or in play today",
    save: "Set limit",
    remove: "Remove limit",
    keep: "Keep the present limit",
    next: "{limit, plural, =0 {Your limit ends} other {Your limit rises to #}} on {when}.",
    breakText: "Shut yourself out of wagers, heists and Crumble Strike. The Bakery stays open.",
    until: "You are on a break until {when}.",
    days: "{days, plural, one {1 day} other {# days}}",
    notANumber: "Type a number of cookies, like 500 or 2.5k.",
  },
  fa: {
    pitch: "سقف باخت روزانه بگذارید، یا مدتی دور بمانید.",
    limit: "سقف باخت روزانه",
    today: "باخته یا در بازیِ امروز",
    save: "ثبت سقف",
    remove: "برداشتن سقف",
    keep: "همین سقف بماند",
    next: "{when} {limit, plural, =0 {سقف شما برداشته می‌شود} other {سقف شما به # می‌رسد}}.",
    breakText: "درِ شرط‌بندی، دستبرد و نبرد کلوچه‌ای را به روی خودتان ببندید. نانوایی باز می‌ماند.",
    until: "تا {when} از نعلبکی دور هستید.",
    days: "{days, number} روز",
    notANumber: "تعداد کلوچه را بنویسید، مثل ۵۰۰.",
  },
});

function LossLimit({ lossLimit, lostToday, left, next }: Standing): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const set = useCommand("PUT /v1/players/{id}/limits/loss", { stale: STALE, quiet: true });
  const [mistyped, setMistyped] = useState(false);

  async function submit(valueOf: (name: string) => string): Promise<void> {
    const limit = parseAmount(valueOf("limit"));
    setMistyped(typeof limit !== "number");
    if (typeof limit === "number") await set.send({ limit });
  }

  return (
    <Form onSubmit={submit} refusal={mistyped ? t.say("notANumber") : set.refusal}>
      {lossLimit === null ? (
        <p>{words.say("limits.none", { lost: lostToday })}</p>
      ) : (
        <>
          <p>
            {words.say("limits.standing", { limit: lossLimit, lost: lostToday, left: left ?? 0 })}
          </p>
          <ProgressBar
            value={Math.min(lostToday, lossLimit)}
            max={lossLimit}
            label={t.say("today")}
          />
        </>
      )}
      {next && (
        <p className="limits-news" role="status">
          {t.say("next", { limit: next.lossLimit ?? 0, when: t.dateTime(next.at) })}
        </p>
      )}
      <Field
        label={words.say("limits.loss")}
        hint={words.say("limits.rule")}
        name="limit"
        inputMode="numeric"
        autoComplete="off"
        required
      />
      <div className="row">
        <Button type="submit" variant="primary" pending={set.pending}>
          {t.say("save")}
        </Button>
        {lossLimit !== null && (
          <Button
            pending={set.pending}
            onClick={() => set.send({ limit: next ? lossLimit : null })}
          >
            {t.say(next ? "keep" : "remove")}
          </Button>
        )}
      </div>
    </Form>
  );
}

function Break({ excludedUntil }: Standing): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const exclude = useCommand("POST /v1/players/{id}/limits/exclusion", { stale: STALE });
  const [days, setDays] = useState<number>();
  const close = (): void => setDays(undefined);
  return (
    <div className="stack">
      <p>{t.say("breakText")}</p>
      {excludedUntil && (
        <p className="limits-news" role="status">
          {t.say("until", { when: t.dateTime(excludedUntil) })}
        </p>
      )}
      <div className="row">
        {BREAKS.map((each) => (
          <Button key={each} onClick={() => setDays(each)}>
            {t.say("days", { days: each })}
          </Button>
        ))}
      </div>
      {days !== undefined && (
        <Dialog title={words.say("limits.exclude")} icon="padlock" onClose={close}>
          <Warning>{words.say("limits.warning", { days })}</Warning>
          <Button
            variant="danger"
            pending={exclude.pending}
            onClick={async () => (await exclude.send({ days })) && close()}
          >
            {words.say("limits.confirm", { days })}
          </Button>
          <Button onClick={close} data-autofocus>
            {words.say("limits.back")}
          </Button>
        </Dialog>
      )}
    </div>
  );
}

/** The player's own loss limit and exclusion, in the Saucer and in Settings alike. */
export function Limits(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const limits = useRead(ROUTE, {});
  return (
    <div className="grid limits-pair">
      <Panel title={t.say("limit")} icon={ICON}>
        <Loaded of={limits}>{(standing) => <LossLimit {...standing} />}</Loaded>
      </Panel>
      <Panel title={words.say("limits.exclude")} icon="padlock">
        <Loaded of={limits}>{(standing) => <Break {...standing} />}</Loaded>
      </Panel>
    </div>
  );
}

function Pitch(): ReactNode {
  return useStrings(strings).say("pitch");
}

export const limits: Room = {
  id: "limits",
  title: { en: "Your limits", fa: "محدودیت‌های شما" },
  icon: ICON,
  color: "#7fd6c2",
  Pitch,
  Inside: Limits,
};
