import { useEffect, useRef, type ReactNode } from "react";
import { Link, Redirect, useParams } from "wouter";
import { Boundary, Loading, Part, useContributions, useIsLoadingPlugins } from "guildhall/web";
import { Icon, Medallion, Money, tint, useRead, useRealm } from "guildhall/web";
import { useStrings, useTranslator, Warning } from "guildhall/web";
import { bakery } from "./Bakery.tsx";
import { heist } from "./Heist.tsx";
import { Jackpot } from "./Jackpot.tsx";
import { limits } from "./Limits.tsx";
import { records } from "./Records.tsx";
import { rivals } from "./Rivals.tsx";
import { rooms, type Room } from "./rooms.ts";
import { strings } from "./strings.ts";
import "./saucer.css";

function Marquee(): ReactNode {
  const t = useStrings(strings);
  const vault = useRead("GET /v1/vault", {}).data;
  return (
    <header className="saucer-marquee saucer-bulbs">
      <Icon name="ufo" className="saucer-ship" />
      <h1 className="gilded">{useTranslator().say("feature.saucer")}</h1>
      <dl>
        <div>
          <dt>{t.say("jackpot")}</dt>
          <dd>{vault ? <Jackpot amount={vault.jackpot} /> : "…"}</dd>
        </div>
        <div>
          <dt>{t.say("free")}</dt>
          <dd>{vault ? <Money amount={vault.free} currency="cookies" /> : "…"}</dd>
        </div>
      </dl>
    </header>
  );
}

function RoomLink({ room }: { room: Room }): ReactNode {
  const { id, title, icon, color, Art, Pitch } = room;
  const t = useTranslator();
  return (
    <Link href={`/saucer/${id}`} className="saucer-door" style={tint(color)}>
      <div className="saucer-door-art" aria-hidden>
        {Art ? <Part of={Art} /> : <Medallion icon={icon} size={84} />}
      </div>
      <h2>{t.label(title)}</h2>
      <p>
        <Part of={Pitch} />
      </p>
    </Link>
  );
}

function RoomHeader({ open, room }: { open: Room[]; room: Room }): ReactNode {
  const t = useStrings(strings);
  const bar = useRef<HTMLElement>(null);
  useEffect(() => {
    bar.current
      ?.querySelector("[aria-current]")
      ?.scrollIntoView({ inline: "center", block: "nearest" });
  }, [room.id]);
  return (
    <header className="saucer-corridor">
      <h1 className="gilded">{t.label(room.title)}</h1>
      <nav ref={bar} aria-label={t.say("rooms")}>
        <Link href="/saucer">
          <Icon name="ufo" /> {t.say("lobby")}
        </Link>
        {open.map(({ id, title, icon, color }) => (
          <Link
            key={id}
            href={`/saucer/${id}`}
            style={tint(color)}
            aria-current={id === room.id ? "page" : undefined}
          >
            <Icon name={icon} /> {t.label(title)}
          </Link>
        ))}
      </nav>
    </header>
  );
}

function useRooms({ closed = false } = {}): Room[] {
  const added = useContributions(rooms, { closed });
  const [games, last] = [added.filter((room) => !room.last), added.filter((room) => room.last)];
  if (!useRealm().features.includes("cookies") && !closed) return added;
  return [bakery, ...games, heist, rivals, records, limits, ...last];
}

export default function Saucer(): ReactNode {
  const words = useTranslator();
  const { features } = useRealm();
  const { room: id } = useParams();
  const isLoading = useIsLoadingPlugins();
  const open = useRooms();
  // A room that was switched off is not listed, but whoever is inside can finish their game.
  const room = useRooms({ closed: true }).find((each) => each.id === id);
  useEffect(() => void scrollTo(0, 0), [id]);
  if (id !== undefined && !room)
    return isLoading ? <Loading /> : <Redirect href="/saucer" replace />;
  return (
    <>
      {room ? (
        <div className="stack saucer-room" style={tint(room.color)}>
          <RoomHeader open={open} room={room} />
          {features.includes("saucer") && !open.some((each) => each.id === id) && (
            <Warning>{words.say("refusal.feature_off")}</Warning>
          )}
          <Boundary key={room.id}>
            <room.Inside />
          </Boundary>
        </div>
      ) : (
        <>
          <Marquee />
          <div className="saucer-doors">
            {open.map((each) => (
              <RoomLink key={each.id} room={each} />
            ))}
          </div>
        </>
      )}
      <p className="saucer-small-print">{words.say("saucer.play_money")}</p>
    </>
  );
}
