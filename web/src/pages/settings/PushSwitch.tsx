import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { notePush, useCommand, useRead, useStrings, Warning } from "../../kit/index.ts";
import { strings } from "./strings.ts";
import { canPush, currentSubscription, detailsOf, subscribeWith } from "./subscription.ts";

const PUSH = "GET /v1/players/{id}/push";

/** It is on when this browser has a subscription and the server holds it for this player. */
export function PushSwitch(): ReactNode {
  const t = useStrings(strings);
  const { data } = useRead(PUSH, {}, { enabled: canPush() });
  const save = useCommand("PUT /v1/players/{id}/push", { stale: [PUSH], quiet: true });
  const drop = useCommand("DELETE /v1/players/{id}/push", { stale: [PUSH], quiet: true });
  const [own, setOwn] = useState<PushSubscription | null>(null);
  const [asking, setAsking] = useState(false);
  const [problem, setProblem] = useState<"pushBlocked" | "pushFailed">();
  const held = data?.subscriptions.find(({ endpoint }) => endpoint === own?.endpoint);

  useEffect(() => {
    if (canPush()) currentSubscription().then(setOwn, () => setOwn(null));
  }, []);

  async function keep(subscription: PushSubscription): Promise<void> {
    const details = { ...detailsOf(subscription), locale: t.locale };
    if (await save.send(details)) notePush(details);
  }

  const followLanguage = useEffectEvent(() => {
    if (own) void keep(own);
  });
  const isInOtherLanguage = held !== undefined && held.locale !== t.locale;
  useEffect(() => {
    if (isInOtherLanguage) followLanguage();
  }, [isInOtherLanguage]);

  async function turnOn(publicKey: string): Promise<void> {
    setProblem(undefined);
    setAsking(true);
    try {
      if ((await Notification.requestPermission()) !== "granted") return setProblem("pushBlocked");
      const subscription = await subscribeWith(publicKey);
      setOwn(subscription);
      await keep(subscription);
    } catch {
      setProblem("pushFailed");
    } finally {
      setAsking(false);
    }
  }

  // The browser keeps its subscription, which another realm may be using.
  async function turnOff(endpoint: string): Promise<void> {
    if (await drop.send({ endpoint })) notePush(null);
  }

  const busy = asking || save.pending || drop.pending;
  function toggle(): void {
    if (busy || !data) return;
    void (held ? turnOff(held.endpoint) : turnOn(data.publicKey));
  }

  const warning = problem ? t.say(problem) : (save.refusal ?? drop.refusal);
  return (
    <>
      <label className="settings-line">
        <span>
          {t.say("push")}
          <small>{t.say(canPush() ? "pushHint" : "pushMissing")}</small>
        </span>
        <input
          type="checkbox"
          role="switch"
          className="switch"
          checked={held !== undefined}
          disabled={!data}
          aria-busy={busy}
          onChange={toggle}
        />
      </label>
      {warning && <Warning>{warning}</Warning>}
    </>
  );
}
