import { useState, type ReactNode } from "react";
import { Link } from "wouter";
import { Avatar, useCard } from "../card/index.ts";
import { InBackground } from "../kit/api/reads.ts";
import { usePages } from "../kit/features/registry.ts";
import { Money, ProgressBar, Refill, useMe, useMedia, useRealm, useStrings } from "../kit/index.ts";
import { strings } from "./strings.ts";

const PROFILE = "/profile";

/** Only the card knows a member's avatar from Discord. */
function OwnAvatar(): ReactNode {
  const { id, name, equipped, image } = useMe();
  const card = useCard(id).data;
  return (
    <Avatar
      name={name}
      equipped={equipped}
      image={image ?? (equipped.picture ? null : card?.image)}
    />
  );
}

export function TopBar(): ReactNode {
  const t = useStrings(strings);
  const { name, level, levelProgress, balances } = useMe();
  const { currencies, features } = useRealm();
  const levelName = t.say(features.includes("activity") ? "gameLevel" : "level", { level });
  const hasProfile = usePages().some(({ href }) => href === PROFILE);
  const avatar = (
    <InBackground value>
      <OwnAvatar />
    </InBackground>
  );
  return (
    <header className="top-bar">
      <div className="standing">
        {hasProfile ? (
          <Link href={PROFILE} aria-label={t.say("ownCard")}>
            {avatar}
          </Link>
        ) : (
          avatar
        )}
        <div>
          <bdi className="standing-name">{name}</bdi>
          <span className="standing-level">{levelName}</span>
          <ProgressBar
            label={levelName}
            value={levelProgress.span === null ? 1 : levelProgress.into / levelProgress.span}
            color="#7db8ff"
          />
        </div>
      </div>
      <ul
        className="purses"
        aria-label={t.say("balances")}
        tabIndex={currencies.length > 3 ? 0 : undefined}
      >
        {currencies.map(({ id }) => (
          <Purse key={id} currency={id} amount={balances[id] ?? 0} />
        ))}
      </ul>
    </header>
  );
}

/** A balance, from which each change floats away. */
function Purse({ currency, amount }: { currency: string; amount: number }): ReactNode {
  const t = useStrings(strings);
  const isCrowded = useRealm().currencies.length > 3;
  const narrow = useMedia(`(width < ${isCrowded ? 1100 : 600}px)`);
  const [last, setLast] = useState({ amount, change: 0 });
  if (last.amount !== amount) setLast({ amount, change: amount - last.amount });

  return (
    <li className="purse" data-currency={currency}>
      <Money amount={amount} currency={currency} compact={amount >= (narrow ? 1e4 : 1e8)} />
      <Refill currency={currency} brief />
      {last.change !== 0 && (
        <span
          key={amount}
          className="purse-change"
          data-gain={last.change > 0}
          data-figure={(last.change > 0 ? "+" : "") + t.number(last.change)}
          aria-hidden
        />
      )}
    </li>
  );
}
