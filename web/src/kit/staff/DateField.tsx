import { useState, type ReactNode } from "react";
import { Field, serverNow, useStrings } from "../index.ts";
import { daysIn, fromSolar, toSolar, type SolarDate } from "./solar-hijri.ts";
import { strings } from "./strings.ts";
import "./date-field.css";

interface DateFieldProps {
  name: string;
  label: string;
  hint?: string;
  /** Hears an ISO date, or an empty string. A form reads the same under `name`. */
  onPick?: (date: string) => void;
}

/** How many years are offered on each side of this one. */
const YEARS = 10;

const countFrom = (first: number, length: number): number[] =>
  Array.from({ length }, (_, index) => first + index);

/** A browser's own picker is Gregorian in every language. */
function SolarDateField({ name, label, hint, onPick }: DateFieldProps): ReactNode {
  const t = useStrings(strings);
  const [value, setValue] = useState("");
  const today = toSolar(new Date(serverNow()).toLocaleDateString("sv"));
  const date = value ? toSolar(value) : today;
  const choices = {
    day: countFrom(1, daysIn(date)),
    month: countFrom(1, 12),
    year: countFrom(today.year - YEARS, 2 * YEARS + 1),
  };
  const say = (part: keyof SolarDate, number: number): string =>
    part === "month"
      ? new Date(fromSolar({ ...date, month: number, day: 15 })).toLocaleString("fa", {
          month: "long",
        })
      : number.toLocaleString("fa", { useGrouping: false });

  // The first choice fills the other parts in from today, so the date is never half given.
  function choose(part: keyof SolarDate, chosen: string): void {
    const next = chosen && fromSolar({ ...date, [part]: Number(chosen) });
    setValue(next);
    onPick?.(next);
  }

  return (
    <fieldset className="date-field">
      <legend>{label}</legend>
      <input type="hidden" name={name} value={value} />
      {(["day", "month", "year"] as const).map((part) => (
        <select
          key={part}
          className="input"
          aria-label={t.say(part)}
          value={value && date[part]}
          onChange={({ target }) => choose(part, target.value)}
        >
          <option value="">{t.say(value ? "noDate" : part)}</option>
          {choices[part].map((number) => (
            <option key={number} value={number}>
              {say(part, number)}
            </option>
          ))}
        </select>
      ))}
      {hint && <small>{hint}</small>}
    </fieldset>
  );
}

/** An optional day, in the reader's calendar. */
export function DateField(props: DateFieldProps): ReactNode {
  const { onPick, ...field } = props;
  if (useStrings(strings).locale === "fa") return <SolarDateField {...props} />;
  return (
    <Field
      type="date"
      max="9998-12-31"
      onChange={({ target }) => onPick?.(target.value)}
      {...field}
    />
  );
}
