import type { ReactNode } from "react";
import { Bundle, BundlePicture, Button, defineStrings, Empty, Icon, Loaded } from "guildhall/web";
import { Medallion, PageHeader, Tag, useCommand, useMe, useRead, useStrings } from "guildhall/web";
import { useTopic, useTranslator, type RowOf } from "guildhall/web";
import { Requirements, TimeLeft } from "../../../platform/offers/web/api.ts";
import { topicOf } from "../rules/topic.ts";
import "./giveaways.css";

const strings = defineStrings({
  en: {
    subtitle: "Free to enter. Winners are drawn at random.",
    places: "{places, plural, one {One winner} other {# winners}}",
    youWon: "You won!",
  },
  fa: {
    subtitle: "شرکت رایگان است و برندگان به قید قرعه انتخاب می‌شوند.",
    places: "{places, number} برنده",
    youWon: "شما بردید!",
  },
});

const GIVEAWAYS = "GET /v1/players/{id}/giveaways";
const stale = [GIVEAWAYS] as const;

type Giveaway = RowOf<typeof GIVEAWAYS>;

function Entry({ giveaway: { id, endsAt, requires, entered } }: { giveaway: Giveaway }): ReactNode {
  const words = useTranslator();
  const enter = useCommand("PUT /v1/players/{id}/giveaways/{giveaway}", { stale });
  const leave = useCommand("DELETE /v1/players/{id}/giveaways/{giveaway}", { stale });
  return (
    <>
      <TimeLeft say="ends" until={endsAt} />
      <Requirements of={requires} />
      {entered ? (
        <div className="row">
          <strong className="giveaway-in">
            <Icon name="check-mark" /> {words.say("giveaways.entered")}
          </strong>
          <Button
            variant="ghost"
            size="small"
            pending={leave.pending}
            onClick={() => leave.send({ giveaway: id })}
          >
            {words.say("giveaways.leave")}
          </Button>
        </div>
      ) : (
        <Button
          variant="primary"
          disabled={requires.some(({ met }) => !met)}
          pending={enter.pending}
          onClick={() => enter.send({ giveaway: id })}
        >
          {words.say("giveaways.enter")}
        </Button>
      )}
    </>
  );
}

function Outcome({ giveaway: { status, winners } }: { giveaway: Giveaway }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const me = useMe();
  if (status !== "ended") return words.say("giveaways.status", { status });
  if (winners.length === 0) return <p className="dim">{words.say("giveaways.no_winner")}</p>;
  return (
    <>
      {winners.some(({ id }) => id === me.id) && (
        <strong className="gilded">{t.say("youWon")}</strong>
      )}
      <ul className="row">
        {winners.map(({ id, name }) => (
          <li key={id}>
            <Icon name="trophy" color="var(--gold-light)" /> <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </>
  );
}

function Card({ giveaway }: { giveaway: Giveaway }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const { id, name, gives, prize, places, status, entrants } = giveaway;
  useTopic(topicOf(id), GIVEAWAYS);
  return (
    <li className="giveaway" data-open={status === "open"}>
      {prize ? (
        <Medallion icon="present" color="#ff7ac2" size={88} />
      ) : (
        <BundlePicture of={gives} size={88} />
      )}
      <h2 dir="auto">{name}</h2>
      {prize ? <span className="dim">{words.say("offers.prize")}</span> : <Bundle of={gives} />}
      <div className="row">
        <Tag>{t.say("places", { places })}</Tag>
        <Tag>{words.say("giveaways.entrants", { count: entrants })}</Tag>
      </div>
      {status === "open" ? <Entry giveaway={giveaway} /> : <Outcome giveaway={giveaway} />}
    </li>
  );
}

export default function Giveaways(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  return (
    <>
      <PageHeader
        icon="party-popper"
        title={words.say("feature.giveaways")}
        subtitle={t.say("subtitle")}
      />
      <Loaded of={useRead(GIVEAWAYS, {})}>
        {({ data }) =>
          data.length === 0 ? (
            <Empty icon="present" title={words.say("giveaways.none")} />
          ) : (
            <ul className="giveaway-list">
              {data.map((giveaway) => (
                <Card key={giveaway.id} giveaway={giveaway} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </>
  );
}
