import { amounts } from "guildhall/sdk";
import type { Amount, Button, Chat, Text } from "guildhall/sdk";
import type { Command, Draft, Envelope, Option, ReplyOf } from "guildhall/sdk";
import { COLORS, COOKIES, sayBalance, toSaucer } from "../cookies/index.ts";
import { readSaucer } from "../rounds.ts";
import { outcomeOf } from "../rules/wagers.ts";

interface Played {
  wager: number;
  payout: number;
}

export interface BetOption extends Option {
  /** Stands before its name on a button. */
  readonly emoji?: string;
}

export interface TypedBets {
  /** On the button. */
  readonly label: Text;
  readonly hint: Text;
  readonly options: readonly Option[];
}

/** Stands for a wager that is still to be chosen, since a lone number would be read as one. */
export const NO_WAGER = "?";

export const betsOf = (game: Lobby): BetOption[] => [
  ...(game.bets ?? []),
  ...(game.typedBets?.options ?? []),
];

const findBet = (game: Lobby, bet?: string): BetOption | undefined =>
  betsOf(game).find(({ id, aliases = [] }) => [id, ...aliases].includes(bet ?? ""));

const labelOf = ({ t }: Chat, { emoji, name }: BetOption): string =>
  [emoji, name[t.locale]].filter(Boolean).join(" ");

/** A game as the chat sees it. */
export interface Lobby extends Option {
  readonly icon: string;
  readonly emoji: string;
  readonly bets?: readonly BetOption[];
  readonly typedBets?: TypedBets;
  readonly wager: Command;
  readonly replay: Command;
  show(chat: Chat, round: Played): Draft;
  resume?(chat: Chat): Promise<Draft>;
  odds(chat: Chat): Promise<Draft> | Draft;
}

type Seat = ReplyOf<typeof readSaucer>;

const heading = ({ t }: Chat, game: Lobby): Draft => ({
  title: game.name[t.locale],
  icon: game.icon,
  color: COLORS.cookie,
});

/** Each button names the last round, so pressing it a second time does nothing. */
function wagerCommand(game: Lobby, seat: Seat, bet: string, wager: Amount | "" = ""): string {
  const words = ["saucer bet", game.id, seat.last[game.id]?.round ?? 0, bet, wager];
  return words.filter((word) => word !== "").join(" ");
}

function wagerButtons(chat: Chat, game: Lobby, seat: Seat, bet: string): Button[][] {
  const { t } = chat;
  const { balance, leastWager } = seat;
  const last = seat.last[game.id];
  const presets = seat.presets.map((wager) => ({
    label: t.number(wager),
    command: wagerCommand(game, seat, bet, wager),
    disabled: wager > Math.min(balance, seat.mostWager || Infinity) || wager < leastWager,
  }));
  // The screen names the bet that is chosen now, which need not be the one that is repeated.
  const lastBet = findBet(game, last?.bet);
  const repeats = lastBet ? labelOf(chat, lastBet) : t.say("saucer.several_bets");
  const again: Button = {
    label: t.say("saucer.again") + (game.bets && last && last.bet !== bet ? ` · ${repeats}` : ""),
    command: `saucer again ${game.id} ${last?.round ?? 0}`,
    style: "primary",
    disabled: !last || last.wager > balance,
  };
  const ask = { label: t.say("saucer.wager"), placeholder: t.say("saucer.wager_hint") };
  const typed = { label: t.say("saucer.other"), command: wagerCommand(game, seat, bet), ask };
  const allIn: Button = {
    label: t.say("saucer.all_in"),
    command: wagerCommand(game, seat, bet, "all"),
    style: "danger",
    disabled: balance < leastWager,
  };
  const ways = [
    ...(game.bets ? [{ label: t.say("saucer.change_bet"), command: game.id }] : []),
    { label: t.say("saucer.odds"), command: `saucer odds ${game.id}` },
    ...(balance < leastWager
      ? [{ label: t.say("reason.recovery"), command: "cookies recover" }]
      : []),
    ...toSaucer(chat).flat(),
  ];
  // A round of several bets can be repeated, but has no one bet to put another wager on.
  if (game.bets && !findBet(game, bet)) return [[again], ways];
  return [presets, [again, typed, allIn], ways];
}

export const inRows = (buttons: Button[]): Button[][] =>
  Array.from({ length: Math.ceil(buttons.length / 5) }, (_, row) =>
    buttons.slice(row * 5, row * 5 + 5),
  );

/** Asks for the bet where one is missing, and otherwise for the wager. */
export async function showMenu(
  chat: Chat,
  game: Lobby,
  bet?: Option,
  wager?: Amount,
): Promise<Draft> {
  const { t } = chat;
  const seat = await chat.call(readSaucer, {});
  if (seat.last[game.id]?.open && game.resume) {
    return { ...heading(chat, game), ...(await game.resume(chat)) };
  }
  const picks = (bet ? [] : (game.bets ?? [])).map((each) => ({
    label: labelOf(chat, each),
    command: wager ? wagerCommand(game, seat, each.id, wager) : `${game.id} ${each.id}`,
  }));
  const lines = [
    bet ? t.say("saucer.betting_on", { bet: bet.name[t.locale] }) : t.say(`${game.id}.pitch`),
    t.say(picks.length > 0 ? "saucer.pick_bet" : "saucer.pick_wager"),
    sayBalance(chat, { balances: { [COOKIES]: seat.balance } }),
  ];
  const odds = { label: t.say("saucer.odds"), command: `saucer odds ${game.id}` };
  const typed = (game.typedBets ? [game.typedBets] : []).map(({ label, hint }) => ({
    label: `${label[t.locale]}…`,
    command: `${game.id} ${wager ?? NO_WAGER}`,
    ask: { label: label[t.locale], placeholder: hint[t.locale] },
  }));
  return {
    ...heading(chat, game),
    text: lines.join("\n"),
    buttons:
      picks.length > 0
        ? [...inRows(picks), [...typed, odds, ...toSaucer(chat).flat()]]
        : wagerButtons(chat, game, seat, bet?.id ?? ""),
    footer: t.say("saucer.play_money"),
  };
}

/** A round as its game draws it and, once it is settled, its outcome and the next wager. */
export async function showRound(chat: Chat, game: Lobby, reply: Envelope): Promise<Draft> {
  const { t } = chat;
  const round = reply.result as Played;
  const drawn = { ...heading(chat, game), ...game.show(chat, round) };
  // Only a round that waits for a move brings its own buttons.
  if (drawn.buttons) return drawn;

  const seat = await chat.call(readSaucer, {});
  const { bet = "", chain = 0, allIn = false } = seat.last[game.id] ?? {};
  const outcome = outcomeOf(round);
  const verdict = t.say(`saucer.${outcome}`, { amount: Math.abs(round.payout - round.wager) });
  const notes = [
    t.say(allIn ? "saucer.wagered_all" : "saucer.wagered", { wager: round.wager }),
    ...(chain > 0 ? [t.say("saucer.chain", { chain })] : []),
  ];
  return {
    ...drawn,
    text: [drawn.text, `${verdict} ${sayBalance(chat, reply)}`].filter(Boolean).join("\n"),
    color: outcome === "push" ? COLORS.cookie : COLORS[outcome],
    buttons: wagerButtons(chat, game, seat, bet),
    footer: notes.join(" · "),
  };
}

export async function wagerOn(
  chat: Chat,
  game: Lobby,
  { wager, bet, after }: { wager?: Amount; bet?: Option; after?: number },
): Promise<Draft> {
  if (wager === undefined || (game.bets && !bet)) return showMenu(chat, game, bet, wager);
  const { balance } = await chat.call(readSaucer, {});
  // The command itself refuses an empty jar, since a retry of the All-In that emptied it must reach it.
  const cookies = Math.max(1, amounts.resolve(wager, balance));
  const input = { wager: cookies, after, ...(bet && { bet: bet.id }) };
  return showRound(chat, game, await chat.call(game.wager, input));
}
