// The parts that every way of placing a wager is made of.
import type { ReactNode } from "react";
import { Button, LinkButton, playSound, serverNow, useCountdown, useFeature } from "guildhall/web";
import { useMe, useStrings, useTranslator, type parseAmount, type Reply } from "guildhall/web";
import { strings } from "./strings.ts";
import type { Played } from "./table.ts";
import "./wager-bar.css";

export type Seat = Reply<"GET /v1/players/{id}/saucer">;

export interface Allowance {
  held: number;
  broke: boolean;
  isBarred: boolean;
  /** The largest wager that the player's cookies and every limit allow. */
  most: number;
  /** Why a wager can't be placed, if it can't. Undefined stands for text that is no amount. */
  problemWith: (wager: number | undefined) => string | undefined;
}

export function useAllowance(game: string, seat: Seat): Allowance {
  const t = useStrings(strings);
  const words = useTranslator();
  const isOn = useFeature(game);
  const held = useMe().balances.cookies ?? 0;
  const broke = held < seat.leastWager;
  const { left, excludedUntil, dayEndsAt } = seat.limits;
  const excludedFor = useCountdown(excludedUntil);
  const isBarred = !isOn || excludedFor > 0;
  const most = isBarred ? 0 : Math.min(held, seat.mostWager || Infinity, left ?? Infinity);

  function problemWith(wager: number | undefined): string | undefined {
    if (!isOn) return words.say("refusal.feature_off");
    if (excludedFor > 0) return words.say("refusal.self_excluded", { wait: excludedFor });
    if (broke) return t.say("broke");
    if (wager === undefined) return t.say("notAnAmount");
    if (wager > held) return t.say("tooMuch", { held });
    if (seat.mostWager > 0 && wager > seat.mostWager)
      return words.say("refusal.table_limit", { maxWager: seat.mostWager });
    if (left !== null && wager > left) {
      return words.say("refusal.loss_limit", {
        left,
        wait: (Date.parse(dayEndsAt) - serverNow()) / 1000,
      });
    }
    const least = seat.leastWager;
    return wager < least ? words.say("refusal.invalid_wager", { least }) : undefined;
  }
  return { held, broke, isBarred, most, problemWith };
}

interface PresetsProps {
  seat: Seat;
  most: number;
  amount: ReturnType<typeof parseAmount>;
  onType: (typed: string) => void;
}

export function Presets({ seat, most, amount, onType }: PresetsProps): ReactNode {
  const t = useStrings(strings);
  return (
    <div className="saucer-chips" role="group" aria-label={t.say("presets")}>
      {seat.presets.map((preset) => (
        <button
          key={preset}
          type="button"
          aria-pressed={amount === preset}
          disabled={preset > most}
          onClick={() => (playSound("tap"), onType(t.number(preset)))}
        >
          {t.number(preset)}
        </button>
      ))}
    </div>
  );
}

interface TypedWagerProps {
  label: string;
  typed: string;
  isWrong: boolean;
  allowance: Allowance;
  onType: (typed: string) => void;
}

/** A field for any amount, and All-In, which fills it in. */
export function TypedWager(props: TypedWagerProps): ReactNode {
  const { label, typed, isWrong, allowance, onType } = props;
  const t = useStrings(strings);
  const words = useTranslator();
  const isOut = allowance.broke || allowance.isBarred;
  return (
    <div className="saucer-pair">
      <input
        className="input"
        aria-label={label}
        aria-invalid={!isOut && isWrong}
        placeholder={words.say("saucer.wager_hint")}
        autoComplete="off"
        value={typed}
        onChange={({ target }) => onType(target.value)}
        onFocus={({ target }) => target.select()}
      />
      <Button
        variant="danger"
        disabled={isOut}
        onClick={() => (playSound("tap"), onType(t.say("all")))}
      >
        {words.say("saucer.all_in")}
      </Button>
    </div>
  );
}

interface RunItBackProps {
  last: Seat["last"][string] | undefined;
  /** The name of the bet that it repeats, in a game with bets. */
  bet?: string;
  most: number;
  /** The latest round on the stage may be newer than the latest that was read. */
  table: { busy: boolean; result: Played | undefined };
  onReplay: (round: number) => unknown;
}

export function RunItBack({ last, bet, most, table, onReplay }: RunItBackProps): ReactNode {
  const t = useStrings(strings);
  // Until the round on the stage has been read, it would name the one before it.
  const isBehind = (table.result?.round ?? 0) > (last?.round ?? 0);
  return (
    <Button
      className="saucer-again"
      pending={table.busy || isBehind}
      disabled={!last || last.wager > most}
      onClick={() => last && onReplay(last.round)}
    >
      {useTranslator().say("saucer.again")}
      {last && (
        <small>
          {bet && `${bet} · `}
          {t.say("lastWager", { wager: last.wager, chain: last.chain })}
        </small>
      )}
    </Button>
  );
}

export function WagerProblem({
  broke,
  children,
}: {
  broke: boolean;
  children?: string;
}): ReactNode {
  const t = useStrings(strings);
  return (
    <>
      <p className="saucer-problem" aria-live="polite">
        {children}
      </p>
      {broke && (
        <LinkButton href="/saucer/bakery" variant="primary" icon="chef-toque">
          {t.say("toBakery")}
        </LinkButton>
      )}
    </>
  );
}
