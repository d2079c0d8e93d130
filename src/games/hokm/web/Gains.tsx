// What a match paid: coins, XP, rating and unlocks.

import { useEffect, useState, type ReactNode } from "react";
import { Icon, ItemArt, Medallion, Money, ProgressBar, Tag } from "guildhall/web";
import { useReducedMotion, useStrings } from "guildhall/web";
import type { Reward } from "../index.ts";
import { rankOf } from "../rules/ranks.ts";
import { useRanks } from "./ranks.ts";
import { strings } from "./strings.ts";

const COUNT_MS = 1200;

/** Runs from 0 to 1, slowing towards the end. */
function useCountUp(): number {
  const still = useReducedMotion();
  const [share, setShare] = useState(0);
  useEffect(() => {
    if (still) return;
    const start = performance.now();
    let frame = requestAnimationFrame(function tick() {
      const spent = Math.min((performance.now() - start) / COUNT_MS, 1);
      setShare(1 - (1 - spent) ** 3);
      if (spent < 1) frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [still]);
  return still ? 1 : share;
}

export function Coins({ reward }: { reward: Reward }): ReactNode {
  const t = useStrings(strings);
  const share = useCountUp();
  const parts = [
    ["stake", reward.stake],
    ["kotBonus", reward.kotBonus],
    ["achievements", reward.achievementCoins],
  ] as const;
  return (
    <div className="hokm-coins" data-gain={reward.coins > 0}>
      <Money amount={Math.round(reward.coins * share) + 0} signed />
      <p className="row dim">
        {parts.map(
          ([name, amount]) =>
            amount !== 0 &&
            reward.coins !== reward.stake && (
              <small key={name}>
                {t.say(name)} <Money amount={amount} signed />
              </small>
            ),
        )}
      </p>
    </div>
  );
}

export function Gains({ reward, isRanked }: { reward: Reward; isRanked: boolean }): ReactNode {
  const t = useStrings(strings);
  const { xp, rating, before, after, unlocked, items } = reward;
  const rank = rankOf(after.rating, useRanks());
  const level = t.say("level", { level: after.level });
  return (
    <div className="hokm-gains">
      {xp > 0 && (
        <div>
          <p className="row">
            <strong>{level}</strong>
            {after.level > before.level && <Tag color="#7db8ff">{t.say("levelUp")}</Tag>}
            <b>{t.say("xp", { xp })}</b>
          </p>
          <ProgressBar
            label={level}
            value={after.span ? after.into / after.span : 1}
            color="#7db8ff"
          />
        </div>
      )}
      {isRanked && (
        <p className="row">
          <strong style={{ color: rank.color }}>
            <Icon name="rank-3" /> {rank.name[t.locale]}
          </strong>
          {t.say("rating", { rating: after.rating })}
          {rating > 0 && after.rank !== before.rank && <Tag>{t.say("newRank")}</Tag>}
          <b dir="ltr">{rating.toLocaleString(t.locale, { signDisplay: "exceptZero" })}</b>
        </p>
      )}
      {unlocked.length + items.length > 0 && (
        <ul aria-label={t.say("unlocked")}>
          {unlocked.map((id) => (
            <li key={id}>
              <Medallion icon="trophy" size={36} /> {t.name("achievement", id)}
            </li>
          ))}
          {items.map((id) => (
            <li key={id}>
              <ItemArt item={id} /> {t.name("item", id)}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
