import type { ReactNode } from "react";
import { tint, useRarities, useRealm } from "../api/contexts.ts";
import { useStrings } from "../i18n/words.ts";
import { strings } from "../strings.ts";
import { Icon } from "./Icon.tsx";
import "./figures.css";

interface ProgressBarProps {
  value: number;
  max?: number;
  /** What it measures, for a screen reader. */
  label: string;
  color?: string;
}

export function ProgressBar({ value, max = 1, label, color }: ProgressBarProps): ReactNode {
  const percent = max > 0 ? Math.min(Math.max(value / max, 0), 1) * 100 : 0;
  return (
    <span
      className="progress"
      role="progressbar"
      aria-label={label}
      aria-valuenow={Math.floor(percent)}
      style={tint(color)}
    >
      <span style={{ width: `${percent}%` }} />
    </span>
  );
}

interface MoneyProps {
  amount: number;
  currency?: string;
  /** Writes a plus before a gain. */
  signed?: boolean;
  compact?: boolean;
  /** The amount before a discount, which is shown struck out. */
  was?: number;
}

export function Money({ amount, currency = "coins", signed, compact, was }: MoneyProps): ReactNode {
  const t = useStrings(strings);
  const look = useRealm().currencies.find(({ id }) => id === currency);
  const write = (value: number): string => (compact ? t.compact(value) : t.number(value));
  const figure = write(amount);
  return (
    <span className="money" style={tint(look?.color)} title={t.money(amount, currency)}>
      {look?.emoji ? <span aria-hidden>{look.emoji}</span> : look && <Icon name={look.icon} />}
      <bdi>{signed && amount > 0 ? `\u200e+${figure}` : figure}</bdi>
      <span className="visually-hidden"> {t.currency(currency, amount)}</span>
      {was !== undefined && (
        <s>
          <span className="visually-hidden"> {t.say("was")} </span>
          {write(was)}
        </s>
      )}
    </span>
  );
}

/** An amount in each of several currencies, such as a reward. */
export function Amounts(props: { amounts: Record<string, number>; signed?: boolean }): ReactNode {
  return Object.entries(props.amounts).map(([currency, amount]) => (
    <Money key={currency} amount={amount} currency={currency} signed={props.signed} />
  ));
}

export function Tag({ color, children }: { color?: string; children: ReactNode }): ReactNode {
  return (
    <span className="tag" style={tint(color)}>
      {children}
    </span>
  );
}

/** A rarity by name as well as by colour. */
export function RarityTag({ rarity }: { rarity: string }): ReactNode {
  const { name, color } = useRarities()(rarity);
  return <Tag color={color}>{name}</Tag>;
}
