import { useEffect, useRef, type CSSProperties, type ReactNode } from "react";
import { Bundle, BundlePicture, Icon, Medallion, ProgressBar, tint } from "guildhall/web";
import { useCountdown, useStrings, useTranslator } from "guildhall/web";
import { hasParts, type Pass } from "./reads.ts";
import { strings } from "./strings.ts";
import "./passes.css";

const MARKS = { locked: "padlock", due: "present", claimed: "check-mark" };

function Reward({
  tier,
  track,
}: {
  tier: Pass["tiers"][number];
  track: "free" | "premium";
}): ReactNode {
  const t = useStrings(strings);
  const { gives, status } = tier[track];
  if (!hasParts(gives)) return <div className="pass-reward" data-status="none" />;
  return (
    <div className="pass-reward" data-track={track} data-status={status}>
      <small>
        <Icon name={MARKS[status]} /> {t.say(track)}
        <span className="visually-hidden">{t.say(status)}</span>
      </small>
      <BundlePicture of={gives} />
      <Bundle of={gives} />
    </div>
  );
}

function Tiers({ pass: { name, tiers, reached, progress, premium } }: { pass: Pass }): ReactNode {
  const t = useTranslator();
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const track = list.current;
    const last = track?.children[Math.max(reached - 1, 0)];
    if (!track || !last) return;
    const [inner, outer] = [last.getBoundingClientRect(), track.getBoundingClientRect()];
    track.scrollBy({ left: (inner.left + inner.right - outer.left - outer.right) / 2 });
  }, [reached]);

  return (
    <ol className="pass-tiers" ref={list} tabIndex={0} aria-label={name}>
      {tiers.map((tier, index) => {
        const from = tiers[index - 1]?.at ?? 0;
        const share = index < reached ? 1 : Math.max(0, (progress - from) / (tier.at - from));
        return (
          <li key={tier.at} data-reached={index < reached}>
            <div className="pass-rail" style={{ "--share": share } as CSSProperties}>
              <strong>{t.number(index + 1)}</strong>
              <small>{t.number(tier.at)}</small>
            </div>
            <Reward tier={tier} track="free" />
            {premium && <Reward tier={tier} track="premium" />}
          </li>
        );
      })}
    </ol>
  );
}

interface TrackProps {
  pass: Pass;
  /** The button that claims. It stands above the tiers, which fill a small screen. */
  action?: ReactNode;
  children?: ReactNode;
}

export function Track({ pass, action, children }: TrackProps): ReactNode {
  const t = useTranslator();
  const { name, icon, color, tiers, reached, progress, unit, premium } = pass;
  const wait = useCountdown(pass.endsAt);
  const goal = tiers[reached]?.at;
  return (
    <section className="pass" style={tint(color)}>
      <header>
        <Medallion icon={icon} color={color} size={72} />
        <div className="pass-standing">
          <h2>{name}</h2>
          <p>
            <strong>{t.say("passes.tier", { tier: reached })}</strong>
            <span>
              {goal ? t.say("passes.progress", { progress, goal, unit }) : t.say("passes.complete")}
            </span>
          </p>
          <ProgressBar label={name} value={goal ? progress / goal : 1} color={color} />
          <small role="timer">
            <Icon name="sands-of-time" /> {t.say("passes.ends", { wait })}
          </small>
        </div>
        {action}
      </header>
      <Tiers pass={pass} />
      <footer>
        {premium && (
          <p>
            <Icon name="crown" />{" "}
            {t.say(premium.open ? "passes.open" : "passes.closed", { item: premium.item })}
          </p>
        )}
        {children}
      </footer>
    </section>
  );
}
