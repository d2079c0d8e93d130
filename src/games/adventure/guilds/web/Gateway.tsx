import { useState, type ReactNode } from "react";
import { Link } from "wouter";
import { Button, Empty, FeatureButton, Field, Form, Loaded, Money } from "guildhall/web";
import { PageHeader, Panel, playSound, ShowMore, Tag, useCommand, usePaged } from "guildhall/web";
import { useRead, useStrings } from "guildhall/web";
import { CHANGES, type GuildCard, type Own } from "./guild.ts";
import { Standard } from "./Standard.tsx";
import { strings } from "./strings.ts";
import "./guild.css";

const PAGE_SIZE = 12;

/** What a player in no guild sees: invitations, the guilds to join, and founding one. */
export function Gateway({ own }: { own: Own }): ReactNode {
  const t = useStrings(strings);
  return (
    <>
      <PageHeader icon="knight-banner" title={t.say("guilds")} subtitle={t.say("pitch")} />
      {own.invitations.length > 0 && (
        <Panel title={t.say("invitations")} icon="envelope" color="var(--good)">
          <Cards cards={own.invitations} own={own} />
        </Panel>
      )}
      <Directory own={own} />
      <Founding />
    </>
  );
}

function Directory({ own }: { own: Own }): ReactNode {
  const t = useStrings(strings);
  const [name, setName] = useState<string>();
  const list = usePaged("GET /v1/guilds", { limit: PAGE_SIZE, search: name });
  const search = (
    <div className="guild-inline">
      <Form onSubmit={(valueOf) => setName(valueOf("name").trim() || undefined)}>
        <Field name="name" type="search" label={t.say("search")} />
        <Button type="submit">{t.say("find")}</Button>
      </Form>
    </div>
  );
  const others = (cards: GuildCard[]): GuildCard[] =>
    cards.filter(({ id }) => name ?? !own.invitations.some((card) => card.id === id));
  return (
    <Panel title={t.say("join")} icon="castle" className="guild-inline">
      <Loaded of={list}>
        {(cards) =>
          cards.length > 0 ? (
            <Cards cards={others(cards)} own={own} />
          ) : (
            <Empty icon="tattered-banner" title={t.say(name ? "noMatch" : "none")} />
          )
        }
      </Loaded>
      <ShowMore list={list} />
      {(name ?? list.data?.length) ? search : null}
    </Panel>
  );
}

function Cards({ cards, own }: { cards: GuildCard[]; own: Own }): ReactNode {
  const t = useStrings(strings);
  return (
    <ul className="grid guild-cards">
      {cards.map((card) => (
        <li key={card.id}>
          <Standard banner={card.banner} size={120} />
          <div>
            <Link href={`/guilds/${card.id}`}>
              <bdi>{card.name}</bdi>
            </Link>
            <p className="dim">
              {t.say("summary", { level: card.level, size: card.size, places: card.places })}
            </p>
            <Knock card={card} own={own} />
          </div>
        </li>
      ))}
    </ul>
  );
}

/** Whatever a player in no guild can do about this one. */
export function Knock({ card, own }: { card: GuildCard; own: Own }): ReactNode {
  const t = useStrings(strings);
  const ask = useCommand("POST /v1/players/{id}/guild/requests", CHANGES);
  const decline = useCommand("DELETE /v1/players/{id}/guild/requests/{guild}", CHANGES);
  const { id: guild, open, size, places } = card;
  const invited = own.invitations.some(({ id }) => id === guild);
  const asked = own.requests.some(({ id }) => id === guild);
  const walksIn = invited || open;

  async function knock(): Promise<void> {
    if ((await ask.send({ guild }))?.result.joined) playSound("win");
  }
  return (
    <div className="row">
      {size >= places ? (
        <Tag>{t.say("full")}</Tag>
      ) : asked && !open ? (
        <Tag>{t.say("asked")}</Tag>
      ) : (
        <FeatureButton
          feature="guilds"
          size="small"
          variant={walksIn ? "primary" : "secondary"}
          pending={ask.pending}
          onClick={knock}
        >
          {t.say(invited ? "accept" : open ? "joinNow" : "ask")}
        </FeatureButton>
      )}
      {(invited || asked) && (
        <FeatureButton
          feature="guilds"
          size="small"
          variant="ghost"
          pending={decline.pending}
          onClick={() => decline.send({ guild })}
        >
          {t.say(invited ? "decline" : "withdraw")}
        </FeatureButton>
      )}
    </div>
  );
}

function Founding(): ReactNode {
  const t = useStrings(strings);
  const rules = useRead("GET /v1/guild-rules", {}).data;
  const found = useCommand("POST /v1/players/{id}/guild", { ...CHANGES, quiet: true });
  async function submit(name: string): Promise<void> {
    if (await found.send({ name, maxPrice: rules?.foundingCost })) playSound("fanfare");
  }
  if (!rules) return null;
  return (
    <Panel title={t.say("found")} icon="scroll-quill" className="guild-inline">
      <p className="dim">{t.say("foundText", { places: rules.places })}</p>
      <Form onSubmit={(valueOf) => submit(valueOf("name"))} refusal={found.refusal}>
        <Field name="name" label={t.say("name")} required autoComplete="off" dir="auto" />
        <FeatureButton feature="guilds" type="submit" variant="primary" pending={found.pending}>
          {t.say("foundFor")} <Money amount={rules.foundingCost} />
        </FeatureButton>
      </Form>
    </Panel>
  );
}
