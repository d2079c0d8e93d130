import { useState, type ReactNode } from "react";
import { Button, LinkButton, Loaded, parseAmount, playSound, resolveAmount } from "guildhall/web";
import { serverNow, useCountdown, useFeature, useMe, useRead, useStrings } from "guildhall/web";
import { useTranslator, type Label, type Reply } from "guildhall/web";
import { outcomeOf } from "../rules/wagers.ts";
import { strings } from "./strings.ts";
import type { Played } from "./table.ts";
import { Verdict } from "./Verdict.tsx";
import "./wager-bar.css";

/** Says how a settled round came out, after `children`, which alone stand until then. */
export function RoundVerdict(props: { round?: Played; children?: ReactNode }): ReactNode {
  const words = useTranslator();
  const { round, children } = props;
  if (!round || round.status === "open") return <Verdict>{children}</Verdict>;
  const outcome = outcomeOf(round);
  const amount = Math.abs(round.payout - round.wager);
  return (
    <Verdict outcome={outcome}>
      {children} <strong>{words.say(`saucer.${outcome}`, { amount })}</strong>
    </Verdict>
  );
}

interface WagerBarProps {
  game: string;
  /** On the button that plays, such as "Spin". */
  verb: string;
  /** The names of its bets, unless the phrasebook has them as `bet.<id>`. */
  bets?: Record<string, Label>;
  /** The latest round on the stage may be newer than the latest that was read. */
  table: { busy: boolean; result: Played | undefined };
  onWager: (wager: number) => unknown;
  onReplay: (round: number) => unknown;
}

function Controls(
  props: WagerBarProps & { seat: Reply<"GET /v1/players/{id}/saucer"> },
): ReactNode {
  const { game, verb, table, seat, onWager, onReplay } = props;
  const t = useStrings(strings);
  const words = useTranslator();
  const isOn = useFeature(game);
  const held = useMe().balances.cookies ?? 0;
  const last = seat.last[game];
  const [typed, setTyped] = useState(() => t.number(last?.wager ?? seat.presets[0] ?? 0));
  const amount = parseAmount(typed);
  const wager = amount === undefined ? undefined : resolveAmount(amount, held);
  // Until the round on the stage has been read, Run It Back would name the one before it.
  const isBehind = (table.result?.round ?? 0) > (last?.round ?? 0);
  const broke = held < seat.leastWager;

  const { left, excludedUntil, dayEndsAt } = seat.limits;
  const excludedFor = useCountdown(excludedUntil);
  const isBarred = !isOn || excludedFor > 0;
  const most = isBarred ? 0 : Math.min(held, seat.mostWager || Infinity, left ?? Infinity);

  function findSnag(): string | undefined {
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
  const snag = findSnag();

  function choose(text: string): void {
    playSound("tap");
    setTyped(text);
  }

  return (
    <form
      className="saucer-wagers"
      onSubmit={(event) => {
        event.preventDefault();
        if (wager !== undefined && !snag && !table.busy) onWager(wager);
      }}
    >
      <div className="saucer-chips" role="group" aria-label={t.say("presets")}>
        {seat.presets.map((preset) => (
          <button
            key={preset}
            type="button"
            aria-pressed={amount === preset}
            disabled={preset > most}
            onClick={() => choose(t.number(preset))}
          >
            {t.number(preset)}
          </button>
        ))}
      </div>
      <div className="saucer-pair">
        <input
          className="input"
          aria-label={words.say("saucer.wager")}
          aria-invalid={!broke && !isBarred && snag !== undefined}
          placeholder={words.say("saucer.wager_hint")}
          autoComplete="off"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onFocus={({ target }) => target.select()}
        />
        <Button variant="danger" disabled={broke || isBarred} onClick={() => choose(t.say("all"))}>
          {words.say("saucer.all_in")}
        </Button>
      </div>
      <div className="saucer-pair">
        <Button
          type="submit"
          size="large"
          variant={wager === held ? "danger" : "primary"}
          pending={table.busy}
          disabled={snag !== undefined}
          data-lead
        >
          {snag ? verb : t.say("wagerOn", { verb, wager: wager ?? 0 })}
        </Button>
        <Button
          className="saucer-again"
          pending={table.busy || isBehind}
          disabled={!last || last.wager > most}
          onClick={() => last && onReplay(last.round)}
        >
          {words.say("saucer.again")}
          {last && (
            <small>
              {last.bet && `${t.label(props.bets?.[last.bet] ?? words.name("bet", last.bet))} · `}
              {t.say("lastWager", { wager: last.wager, chain: last.chain })}
            </small>
          )}
        </Button>
      </div>
      <p className="saucer-snag" aria-live="polite">
        {snag}
      </p>
      {broke && (
        <LinkButton href="/saucer/bakery" variant="primary" icon="chef-toque">
          {t.say("toBakery")}
        </LinkButton>
      )}
    </form>
  );
}

/** Preset wagers, a typed one, All-In and Run It Back, for any game. */
export function WagerBar(props: WagerBarProps): ReactNode {
  const seat = useRead("GET /v1/players/{id}/saucer", {});
  return <Loaded of={seat}>{(data) => <Controls {...props} seat={data} />}</Loaded>;
}
