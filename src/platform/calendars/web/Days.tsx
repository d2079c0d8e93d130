import type { ReactNode } from "react";
import { Bundle, BundlePicture, Icon, Panel, useCountdown, useTranslator } from "guildhall/web";
import type { Calendar } from "./reads.ts";
import "./calendars.css";

/** One calendar. `children` is its button. */
export function Days({
  calendar,
  children,
}: {
  calendar: Calendar;
  children?: ReactNode;
}): ReactNode {
  const t = useTranslator();
  const { name, icon, days, status, claimedDays, missed, dayEndsAt } = calendar;
  const wait = useCountdown(dayEndsAt);
  const today = status === "ready" ? claimedDays : undefined;
  return (
    <Panel title={name} icon={icon}>
      <div className="calendar-standing">
        <p>
          <strong>{t.say(`calendars.${status}`, { wait })}</strong>
          {status !== "finished" && <small className="dim">{t.say(`calendars.${missed}`)}</small>}
        </p>
        {children}
      </div>
      <ol className="calendar-days">
        {days.map((gives, index) => (
          <li
            key={index}
            data-claimed={index < claimedDays}
            aria-current={index === today && "date"}
          >
            <strong>
              {index < claimedDays && <Icon name="check-mark" />}{" "}
              {t.say("calendars.day", { day: index + 1 })}
            </strong>
            <BundlePicture of={gives} size={index === days.length - 1 ? 68 : 52} />
            <Bundle of={gives} />
          </li>
        ))}
      </ol>
    </Panel>
  );
}
