import type { ComponentProps, MouseEvent, ReactNode } from "react";
import { Link } from "wouter";
import { useCountdown } from "../api/clock.ts";
import { useTranslator } from "../i18n/words.ts";
import { Icon } from "./Icon.tsx";
import "./button.css";

interface Look {
  variant?: "primary" | "secondary" | "danger" | "ghost";
  size?: "small" | "medium" | "large";
  icon?: string;
  className?: string;
  children?: ReactNode;
}

const classOf = ({ variant = "secondary", size = "medium", className = "" }: Look): string =>
  `button button-${variant} button-${size} ${className}`;

interface ButtonProps extends Look, Omit<ComponentProps<"button">, "onClick"> {
  /** May be async. */
  onClick?: (event: MouseEvent<HTMLButtonElement>) => unknown;
  pending?: boolean;
  /** The server's instant at which a cooldown ends. Until then the button counts down. */
  readyAt?: string | null;
}

export function Button(props: ButtonProps): ReactNode {
  const { variant, size, className, icon, pending, readyAt, onClick, children, ...rest } = props;
  const t = useTranslator();
  const wait = useCountdown(readyAt);
  // Not `disabled`, which would drop the keyboard's focus at every press.
  const resting = pending || wait > 0;
  return (
    <button
      type="button"
      className={classOf({ variant, size, className })}
      aria-disabled={resting || undefined}
      aria-busy={pending || undefined}
      onClick={(event) => (resting ? event.preventDefault() : void onClick?.(event))}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
      {wait > 0 && <span className="button-wait">{t.clock(wait)}</span>}
    </button>
  );
}

export function LinkButton({ href, ...look }: Look & { href: string }): ReactNode {
  return (
    <Link href={href} className={classOf(look)}>
      {look.icon && <Icon name={look.icon} />}
      {look.children}
    </Link>
  );
}

/** The time left until an instant of the server's. */
export function Countdown({ until }: { until: string }): ReactNode {
  const t = useTranslator();
  return <span role="timer">{t.clock(useCountdown(until))}</span>;
}
