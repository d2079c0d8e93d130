import { useMemo, useState, type ReactNode } from "react";
import { Button, defineStrings, Dialog, LinkButton, Panel, useEquipped } from "guildhall/web";
import { useStore, useStrings } from "guildhall/web";
import { TARGETS, type Match } from "../rules/match.ts";
import type { Players } from "../rules/seats.ts";
import { seatView } from "../rules/view.ts";
import { Choice } from "./Choice.tsx";
import { PlayersChoice } from "./friendly.tsx";
import { Marquee } from "./Marquee.tsx";
import { begin, carryOn, OWN_SEAT, play, readMatch, savedMatch } from "./offline-match.ts";
import { Flag } from "./table/Flag.tsx";
import { Scoreline } from "./table/Middle.tsx";
import { strings as tableStrings } from "./table/strings.ts";
import { Table } from "./table/Table.tsx";

const strings = defineStrings({
  en: {
    title: "Offline Hokm",
    text: "You and ordinary bots, on this device. It needs no connection and gives no reward.",
    points: "Points to win",
    deal: "Deal",
    lobby: "Back to the lobby",
    ends: "The match ends at once. Nothing is lost.",
    dash: "Dash Akol",
    khatoon: "Marjan",
    grandpa: "Mirza",
  },
  fa: {
    title: "حکم آفلاین",
    text: "شما و ربات‌های معمولی، روی همین دستگاه. اینترنت نمی‌خواهد و جایزه هم ندارد.",
    points: "امتیاز برد",
    deal: "دست بده",
    lobby: "بازگشت به لابی",
    ends: "بازی همین حالا تمام می‌شود و چیزی از دست نمی‌دهید.",
    dash: "داش‌آکل",
    khatoon: "مرجان",
    grandpa: "میرزا",
  },
});

const BOTS = ["dash", "khatoon", "grandpa"] as const;

/** It may be shown with no realm and no player, so it asks the server for nothing. */
export default function Offline(): ReactNode {
  const t = useStrings(strings);
  const saved = useStore(savedMatch);
  const match = useMemo(() => readMatch(saved), [saved]);
  const [target, setTarget] = useState<number>(TARGETS[0]);
  const [players, setPlayers] = useState<Players>(4);
  if (match) return <OfflineTable match={match} />;
  return (
    <>
      <Marquee title={t.say("title")}>
        <p>{t.say("text")}</p>
      </Marquee>
      <Panel className="stack">
        <PlayersChoice value={players} onChange={setPlayers} />
        <Choice
          label={t.say("points")}
          options={TARGETS}
          value={target}
          nameOf={(points) => t.number(points)}
          onChange={setTarget}
        />
        <Button variant="primary" size="large" onClick={() => begin(target, players)}>
          {t.say("deal")}
        </Button>
        <LinkButton href="/hokm" variant="ghost">
          {t.say("lobby")}
        </LinkButton>
      </Panel>
    </>
  );
}

function OfflineTable({ match }: { match: Match }): ReactNode {
  const t = useStrings(strings);
  const words = useStrings(tableStrings);
  const view = useMemo(() => seatView(match, OWN_SEAT), [match]);
  const sitters = [
    { name: words.say("you"), bot: false, avatar: useEquipped("avatar") },
    ...BOTS.map((bot) => ({ name: t.say(bot), bot: true, avatar: `avatar_${bot}` })),
  ];
  const end = (): void => savedMatch.set(null);
  return (
    <Table
      match={view}
      sitters={sitters}
      onMove={(move) => play(match, move)}
      onSettled={() => carryOn(match)}
      exits={<LinkButton href="/hokm">{t.say("lobby")}</LinkButton>}
      flag={<Flag onForfeit={end}>{t.say("ends")}</Flag>}
      ending={
        <Dialog title={words.say(view.winner === 0 ? "won" : "lost")} onClose={end}>
          <Scoreline of={view.score} seat={view.seat} players={view.players} />
          <Button variant="primary" data-autofocus onClick={end}>
            {words.say("again")}
          </Button>
        </Dialog>
      }
    />
  );
}
