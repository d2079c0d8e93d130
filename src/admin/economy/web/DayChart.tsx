import { useState, type PointerEvent, type ReactNode } from "react";
import { tint, useStrings } from "guildhall/web";
import { levelsFor, pointsOf } from "../rules/scale.ts";
import { sayDay, strings } from "./strings.ts";

/** So that every level of a small count is a whole number. */
const LEAST_TOP = 4;

export interface Series {
  name: string;
  color: string;
  /** One for each date. */
  values: readonly number[];
}

interface DayChartProps {
  title: string;
  dates: readonly string[];
  series: readonly Series[];
  /** An area for what is held, and bars for what happens in a day. */
  shape: "area" | "bars";
}

function Area({ values, top }: { values: readonly number[]; top: number }): ReactNode {
  const points = pointsOf(values, top);
  return (
    <g transform="translate(0.5)">
      <polygon points={`0,100 ${points} ${values.length - 1},100`} />
      <polyline points={points} />
    </g>
  );
}

/** `lane` of `lanes` is its place within each day. */
function Bars(props: {
  values: readonly number[];
  top: number;
  lane: number;
  lanes: number;
}): ReactNode {
  const { values, top, lane, lanes } = props;
  const width = 0.72 / lanes;
  const bar = (value: number, day: number): string =>
    `M${day + 0.14 + lane * width},100v${-Math.max((100 * value) / top, value > 0 ? 1 : 0)}h${width * 0.94}V100z`;
  return <path d={values.map(bar).join("")} />;
}

/** Its caption reads out one day: today, or the one that a pointer or the arrow keys pick. */
export function DayChart({ title, dates, series, shape }: DayChartProps): ReactNode {
  const t = useStrings(strings);
  const [picked, setPicked] = useState<number>();
  const last = dates.length - 1;
  const day = Math.min(picked ?? last, last);
  const levels = levelsFor(Math.max(LEAST_TOP, ...series.flatMap(({ values }) => values)));
  const top = Math.max(...levels);
  const dateAt = (at: number): string => sayDay(t.locale, dates[at] ?? "");
  const across = (at: number): string => `${(100 * (at + 0.5)) / dates.length}%`;
  const up = (value: number): string => `${(100 * value) / top}%`;
  const readings = series.map(({ name, values }) => `${name} ${t.number(values[day] ?? 0)}`);

  function point({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPicked(Math.max(0, Math.floor(((clientX - left) / width) * dates.length)));
  }

  return (
    <figure className="economy-chart">
      <figcaption>
        {series.map(({ name, color, values }) => (
          <span key={name} style={tint(color)}>
            <b>{t.number(values[day] ?? 0)}</b>
            <small>{name}</small>
          </span>
        ))}
        <time dateTime={dates[day]}>{dateAt(day)}</time>
      </figcaption>
      <div
        className="economy-plot"
        dir="ltr"
        onPointerDown={point}
        onPointerMove={point}
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && setPicked(undefined)}
      >
        <div aria-hidden>
          {levels.filter(Number.isInteger).map((level) => (
            <span key={level} className="economy-level" style={{ bottom: up(level) }}>
              <bdi>{t.compact(level)}</bdi>
            </span>
          ))}
          <svg viewBox={`0 0 ${dates.length} 100`} preserveAspectRatio="none">
            <rect x={day} width={1} height={100} />
            {series.map(({ name, color, values }, lane) => (
              <g key={name} style={tint(color)}>
                {shape === "area" ? (
                  <Area {...{ values, top }} />
                ) : (
                  <Bars {...{ values, top, lane }} lanes={series.length} />
                )}
              </g>
            ))}
          </svg>
          {shape === "area" &&
            series.map(({ name, color, values }) => (
              <i
                key={name}
                style={{ ...tint(color), left: across(day), bottom: up(values[day] ?? 0) }}
              />
            ))}
          <p className="economy-dates">
            {[0, Math.round(last / 2), last].map((at) => (
              <bdi key={at}>{dateAt(at)}</bdi>
            ))}
          </p>
        </div>
        <input
          type="range"
          className="visually-hidden"
          aria-label={t.say("byDay", { title })}
          aria-valuetext={`${dateAt(day)}: ${t.list(readings)}`}
          max={last}
          value={day}
          onChange={({ target }) => setPicked(target.valueAsNumber)}
        />
      </div>
    </figure>
  );
}
