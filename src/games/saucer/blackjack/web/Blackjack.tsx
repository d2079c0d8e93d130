import { useEffect, useRef, type ReactNode } from "react";
import { Button, Loaded, Money, Panel, PlayingCard, useCommand, useMe } from "guildhall/web";
import { useRead, useStrings, useTranslator, type Reply } from "guildhall/web";
import { strings } from "../../web/strings.ts";
import { HELD, useTable } from "../../web/table.ts";
import { RoundVerdict, WagerBar } from "../../web/WagerBar.tsx";
import "./blackjack.css";

type Seat = Reply<"GET /v1/players/{id}/blackjack">;
type Hand = NonNullable<Seat["hand"]>;
type Side = "player" | "dealer";

const OPTIONS = { ...HELD, stale: [...HELD.stale, "GET /v1/players/{id}/blackjack" as const] };

/** In seconds. The first four cards go round in turn; the dealer draws after turning the hole card. */
function delayOf(side: Side, place: number): number {
  if (place < 2) return 0.22 * (2 * place + Number(side === "dealer"));
  return side === "player" ? 0 : 0.6 * place - 0.3;
}

/** An ace has two values only while its player can still draw. */
function useTotal(side: Side, hand: Hand | undefined): string | undefined {
  const t = useStrings(strings);
  if (!hand) return undefined;
  const total = hand.totals[side];
  const isSoft = side === "player" && hand.status === "open" && hand.soft.player;
  return isSoft ? t.say("soft", { total }) : t.number(total);
}

/** The house rules, as a real table has them printed on its felt. */
function Legend({ naturalPays }: { naturalPays: number }): ReactNode {
  const t = useStrings(strings);
  const stake = [1, 2, 5].find((each) => Number.isInteger(each * naturalPays)) ?? 1;
  return (
    <p className="blackjack-legend">
      <strong>{t.say("naturalPays", { pays: naturalPays * stake, stake })}</strong>
      {t.say("dealerStands")}
    </p>
  );
}

function Cards({ side, hand, landed }: { side: Side; hand?: Hand; landed?: Hand }): ReactNode {
  const t = useStrings(strings);
  const total = useTotal(side, landed);
  const hole = side === "dealer" && hand?.status === "open" ? [undefined] : [];
  return (
    <div className="blackjack-side" role="group" aria-label={t.say(side)}>
      <p>
        {t.say(side)} {total && <b>{total}</b>}
      </p>
      <div className="blackjack-cards" key={hand?.id}>
        {[...(hand?.[side] ?? []), ...hole].map((card, place) => (
          <PlayingCard
            key={place}
            card={card}
            style={{ animationDelay: `${delayOf(side, place)}s` }}
          />
        ))}
      </div>
    </div>
  );
}

/** A hand may also move on elsewhere: in chat, on another device, or by its idle timer. */
function later(ours: Hand | undefined, read: Hand | undefined): Hand | undefined {
  if (!ours || !read) return ours ?? read;
  return (read.round - ours.round || read.turn - ours.turn) > 0 ? read : ours;
}

function Table({ seat }: { seat: Seat }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const held = useMe().balances.cookies ?? 0;
  const play = useCommand("POST /v1/players/{id}/blackjack", OPTIONS);
  const replay = useCommand("POST /v1/players/{id}/blackjack/replays", OPTIONS);
  const move = useCommand("POST /v1/players/{id}/blackjack/{hand}", OPTIONS);
  const [table, stage] = useTable<Hand>(play, replay, move);

  const read = seat.hand ?? undefined;
  const hand = table.playing ? table.result : later(table.result, read);
  // Totals and buttons follow only the cards that have landed.
  const before = [table.previous, read].find(
    (each) => each?.id === hand?.id && each?.status === "open",
  );
  const landed = table.playing ? before : hand;
  const open = landed?.status === "open" ? landed : undefined;
  const total = useTotal("player", open) ?? "";
  const isBest = open?.totals.player === 21;

  // The buttons change places when a hand opens or ends, which would drop the keyboard's focus.
  const controls = useRef<HTMLElement>(null);
  const hasPlayed = table.take > 0;
  useEffect(() => {
    if (!hasPlayed) return;
    controls.current?.querySelector<HTMLElement>("[data-lead]")?.focus({ preventScroll: true });
  }, [open?.id, isBest, hasPlayed]);

  const { idleSeconds: wait, ...house } = seat.house;
  return (
    <div className="saucer-table blackjack-table">
      <div className="saucer-stage saucer-felt blackjack-felt" ref={stage}>
        <div className="blackjack-shoe" aria-hidden>
          <PlayingCard />
        </div>
        <Cards side="dealer" hand={hand} landed={landed} />
        <Legend naturalPays={house.naturalPays} />
        <Cards side="player" hand={hand} landed={landed} />
        {hand && (
          <span className="blackjack-stake">
            <Money amount={hand.wager} currency="cookies" compact />
          </span>
        )}
        <RoundVerdict round={landed}>
          {!hand && words.say("blackjack.pitch")}
          {open &&
            !table.playing &&
            (isBest
              ? words.say("blackjack.best_total")
              : t.say("yourMove", { total, dealer: open.totals.dealer }))}
          {landed?.ending && words.say(`blackjack.ending_${landed.ending}`)}
        </RoundVerdict>
      </div>
      <Panel ref={controls}>
        {open && (
          <div className="blackjack-moves">
            {(["hit", "stand", "double"] as const).map((action) => (
              <Button
                key={action}
                size="large"
                variant={action === "double" ? "danger" : "primary"}
                data-lead={action === (isBest ? "stand" : "hit") || undefined}
                pending={table.busy}
                disabled={
                  action === "double"
                    ? !open.canDouble || open.wager > held
                    : action === "hit" && isBest
                }
                onClick={() =>
                  move.send({ hand: open.id, turn: open.turn, action }).then(table.start)
                }
              >
                {words.say(`blackjack.${action}`)}
              </Button>
            ))}
          </div>
        )}
        <div hidden={open !== undefined}>
          <WagerBar
            game="blackjack"
            verb={t.say("deal")}
            table={table}
            onWager={(wager) => play.send({ wager }).then(table.start)}
            onReplay={(round) => replay.send({ round }).then(table.start)}
          />
        </div>
      </Panel>
      <Panel title={words.say("saucer.odds")} icon="scales" className="saucer-odds">
        <p>{words.say("blackjack.odds", { ...house, wait })}</p>
      </Panel>
    </div>
  );
}

export function Blackjack(): ReactNode {
  const seat = useRead("GET /v1/players/{id}/blackjack", {});
  return <Loaded of={seat}>{(data) => <Table seat={data} />}</Loaded>;
}

export function Pitch(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const open = useRead("GET /v1/players/{id}/saucer", {}).data?.last.blackjack?.open;
  return open ? <strong>{t.say("handWaits")}</strong> : words.say("blackjack.pitch");
}

export const Art = (): ReactNode => (
  <div className="blackjack-fan">
    <PlayingCard card="AS" />
    <PlayingCard card="KH" />
  </div>
);
