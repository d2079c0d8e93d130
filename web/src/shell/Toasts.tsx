import { useEffect, useRef, type ReactNode } from "react";
import { Link } from "wouter";
import { Medallion, tint, useStore, useStrings } from "../kit/index.ts";
import { dismissToast, toasts } from "../kit/toasts.ts";
import { Unanswered } from "../kit/ui/Unanswered.tsx";
import { strings } from "./strings.ts";
import "./toasts.css";

const TONES = {
  good: { icon: "check-mark", color: "var(--good)" },
  bad: { icon: "hazard-sign", color: "var(--bad)" },
  triumph: { icon: "trophy", color: "var(--gold)" },
};

/** How long the top toast stays: bad news and links need time. */
const SHOWN_MS = { long: 6000, short: 4000 };

/** They lie in a pile over the top bar, the newest on top, and so cover nothing of the page. */
export function Toasts(): ReactNode {
  const t = useStrings(strings);
  const shown = useStore(toasts);
  const ref = useRef<HTMLDivElement>(null);
  const top = shown.at(-1);
  const newest = top?.id;
  // Whatever entered the top layer last is on top, so this lifts them over an open dialog.
  useEffect(() => {
    if (document.querySelector("dialog[open]")) ref.current?.togglePopover(false);
    ref.current?.togglePopover(true);
  }, [newest]);

  const lifetime = top?.tone === "bad" || top?.href ? SHOWN_MS.long : SHOWN_MS.short;
  useEffect(() => {
    if (newest === undefined) return;
    const timer = setTimeout(() => dismissToast(newest), lifetime);
    return () => clearTimeout(timer);
  }, [newest, lifetime]);

  return (
    <div ref={ref} className="toasts" popover="manual" aria-live="polite">
      <Unanswered />
      {shown.map(({ id, title, text, icon, href, tone = "good" }) => (
        <div key={id} className={`toast toast-${tone}`} style={tint(TONES[tone].color)}>
          <Medallion icon={icon ?? TONES[tone].icon} size={36} />
          <p>
            <strong>
              {href ? (
                <Link href={href} onClick={() => dismissToast(id)}>
                  {title}
                </Link>
              ) : (
                title
              )}
            </strong>
            {text}
          </p>
          <button type="button" aria-label={t.say("dismiss")} onClick={() => dismissToast(id)}>
            <span className="cross" />
          </button>
        </div>
      ))}
    </div>
  );
}
