import { use, type ReactNode } from "react";
import { Link } from "wouter";
import { ProfileCard } from "../../card/index.ts";
import { defineStrings, Icon, LinkButton, Panel, tint, useAll } from "../../kit/index.ts";
import { useFeature, useMe, useRealm, useStrings } from "../../kit/index.ts";
import { Banner, Embers, Torch } from "../../scenery/index.tsx";
import { OtherPages } from "../page.ts";
import { AchievementCard } from "../../../../src/platform/achievements/web/cards.tsx";
import { nearestOf } from "../../../../src/platform/achievements/web/nearest.ts";
import { Daily } from "../../../../src/games/adventure/web/Daily.tsx";
import { Games } from "./games/index.tsx";
import { offers } from "./offers.ts";
import { AccountStep } from "./steps/account.tsx";
import { PictureStep } from "./steps/picture.tsx";
import "./home.css";

const strings = defineStrings({
  en: {
    welcome: "Welcome to the hall",
    next: "Around the hall",
    tour: "A tour of the demo",
    tourChat: "Then open the chat and type .help: every Discord command works there too.",
    nearest: "Within reach",
    all: "All achievements",
  },
  fa: {
    welcome: "به تالار خوش آمدید",
    next: "گوشه‌وکنار تالار",
    tour: "گشتی در نسخهٔ نمایشی",
    tourChat:
      "بعد گفت‌وگو را باز کنید و \u2066.help\u2069 را بنویسید: همهٔ فرمان‌های دیسکورد آنجا هم کار می‌کند.",
    nearest: "در یک‌قدمی",
    all: "همهٔ دستاوردها",
  },
});

const NEAREST = 4;

export default function Home(): ReactNode {
  const t = useStrings(strings);
  const me = useMe();
  const { features } = useRealm();
  const pages = use(OtherPages);
  const offered = offers.filter(({ feature }) => features.includes(feature));
  const places = offered.flatMap((offer) => {
    const top = offer.href.split("/", 2).join("/");
    const { icon, title } = pages.find(({ href }) => href === offer.href || href === top) ?? {};
    return icon && title ? { ...offer, icon, title: t.label(title) } : [];
  });

  return (
    <>
      <header className="home-hearth">
        <Embers />
        <Banner icon="griffin-symbol" color="#8f2733" />
        <Torch />
        <h1>
          <small>{t.say("welcome")}</small> <bdi className="gilded">{me.name}</bdi>
        </h1>
        <Torch />
        <Banner icon="dragon-head" color="#27428f" />
      </header>

      <ul className="steps home-first">
        {features.includes("adventure") && <Daily />}
        {features.includes("cosmetics") && <PictureStep />}
      </ul>
      <Games playerId={me.id} own />
      {useFeature("demo") && (
        <Panel title={t.say("tour")} icon="treasure-map" color="#b98aff" className="home-tour">
          <ol>
            {places.map(
              ({ feature, href, title, tour }) =>
                tour && (
                  <li key={feature}>
                    <Link href={href}>{title}</Link>: {tour[t.locale]}
                  </li>
                ),
            )}
          </ol>
          <p className="dim">{t.say("tourChat")}</p>
        </Panel>
      )}

      <div className="home-columns">
        <Panel title={t.say("next")} icon="scroll-unfurled">
          <ul className="steps">
            {offered.map(({ feature, Steps }) => Steps && <Steps key={feature} />)}
            <AccountStep />
          </ul>
        </Panel>
        <div className="stack">
          <ProfileCard playerId={me.id} compact />
          {places.map(
            ({ href, icon, title, tile }) =>
              tile && (
                <Link key={href} href={href} className="home-tile" style={tint(tile.color)}>
                  <Icon name={icon} />
                  <strong>{title}</strong>
                  <span>{tile.text[t.locale]}</span>
                </Link>
              ),
          )}
        </div>
      </div>

      {useFeature("achievements") && <Nearest />}
    </>
  );
}

function Nearest(): ReactNode {
  const t = useStrings(strings);
  const { data = [] } = useAll("GET /v1/players/{id}/achievements", {});
  const nearest = nearestOf(data, useRealm().rarities).slice(0, NEAREST);
  if (nearest.length === 0) return null;
  const all = (
    <LinkButton href="/achievements" size="small">
      {t.say("all")}
    </LinkButton>
  );
  return (
    <Panel title={t.say("nearest")} icon="trophy" action={all}>
      <ul className="grid plaques">
        {nearest.map((each) => (
          <AchievementCard key={each.id} achievement={each} />
        ))}
      </ul>
    </Panel>
  );
}
