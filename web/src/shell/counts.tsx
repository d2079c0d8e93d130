import { useEffect, type ReactNode } from "react";
import { InBackground } from "../kit/api/reads.ts";
import { unreadMarks } from "../kit/features/points.ts";
import { useContributions, useWebs } from "../kit/features/registry.ts";
import { Boundary, createStore, useStore, useStrings } from "../kit/index.ts";
import { REWARDS, type Listed } from "./groups.ts";
import { strings } from "./strings.ts";

interface Source {
  kind: "claims" | "unread";
  href: string | undefined;
}

/** Each count comes from a feature's own hook, which may throw, so each has its own component. */
const counts = createStore<(Source & { count: number })[]>([]);

function Counter({ kind, href, useCount }: Source & { useCount: () => number }): null {
  const count = useCount();
  useEffect(() => {
    const own = { kind, href, count };
    counts.set([...counts.get(), own]);
    return () => counts.set(counts.get().filter((each) => each !== own));
  }, [kind, href, count]);
  return null;
}

/** Keeps the navigation's counts up to date. It draws nothing. */
export function Counters(): ReactNode {
  const marks = useContributions(unreadMarks);
  return (
    <InBackground value>
      {marks.map(({ feature, href, useUnread }) => (
        <Boundary key={feature + href} quiet>
          <Counter kind="unread" href={href} useCount={useUnread} />
        </Boundary>
      ))}
      {useWebs().map(
        ({ feature, home }) =>
          home?.useClaimCount && (
            <Boundary key={feature} quiet>
              <Counter kind="claims" href={home.href} useCount={home.useClaimCount} />
            </Boundary>
          ),
      )}
    </InBackground>
  );
}

export const useClaimTotal = (): number =>
  useStore(counts).reduce((sum, { kind, count }) => sum + (kind === "claims" ? count : 0), 0);

const MOST_SHOWN = 99;

/** How much waits behind a link to these pages: what can be claimed, or else what is new. */
export function Count({ pages }: { pages: readonly Listed[] }): ReactNode {
  const t = useStrings(strings);
  const all = useStore(counts);
  const has = (wanted: string | undefined): boolean => pages.some(({ href }) => href === wanted);
  // A game's or a shop's claims are counted once, on the Rewards page.
  const isClaimedHere = (href: string | undefined): boolean =>
    has(REWARDS) || pages.some((page) => page.href === href && page.group === "rewards");
  const sum = (wanted: Source["kind"], isHere: typeof has): number =>
    all.reduce(
      (total, each) => total + (each.kind === wanted && isHere(each.href) ? each.count : 0),
      0,
    );
  const claims = sum("claims", isClaimedHere);
  const count = claims || sum("unread", has);
  if (count === 0) return null;
  const kind = claims > 0 ? "claims" : "unread";
  return (
    <b className="nav-count" data-kind={kind} role="img" aria-label={t.say(kind, { count })}>
      {t.number(Math.min(count, MOST_SHOWN))}
    </b>
  );
}
