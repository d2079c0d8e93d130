import type { ReactNode } from "react";
import { Link } from "wouter";
import { ProfileCard } from "../../card/index.ts";
import { usePages, useWebs } from "../../kit/features/registry.ts";
import { defineStrings, Icon, Panel, Part, tint } from "../../kit/index.ts";
import { useFeature, useMe, useStrings } from "../../kit/index.ts";
import { Banner, Embers, Torch } from "../../scenery/index.tsx";
import { AccountStep } from "./AccountStep.tsx";
import { GameCards } from "./games/index.tsx";
import "./home.css";

const strings = defineStrings({
  en: {
    welcome: "Welcome to the hall",
    next: "Around the hall",
    tour: "A tour of the demo",
    settings: "Settings",
    tourSettings: "Save your account, and see its ways to sign in.",
    tourChat: "Then open the chat and type .help: every Discord command works there too.",
  },
  fa: {
    welcome: "به تالار خوش آمدید",
    next: "گوشه‌وکنار تالار",
    tour: "گشتی در نسخهٔ نمایشی",
    settings: "تنظیمات",
    tourSettings: "حسابتان را ذخیره کنید و راه‌های ورودش را ببینید.",
    tourChat:
      "بعد گفت‌وگو را باز کنید و \u2066.help\u2069 را بنویسید: همهٔ فرمان‌های دیسکورد آنجا هم کار می‌کند.",
  },
});

export default function Home(): ReactNode {
  const t = useStrings(strings);
  const me = useMe();
  const pages = usePages();
  const offered = useWebs().flatMap(({ feature, home }) => (home ? { feature, ...home } : []));
  const places = offered.flatMap(({ feature, href = "", tile, tour }) => {
    const top = href.split("/", 2).join("/");
    const { icon, title } = pages.find((page) => page.href === href || page.href === top) ?? {};
    return icon && title ? { feature, href, tile, tour, icon, title: t.label(title) } : [];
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
        {offered.map(({ feature, FirstSteps }) => (
          <Part key={feature} of={FirstSteps} />
        ))}
      </ul>
      <GameCards playerId={me.id} own />
      {useFeature("demo") && (
        <Panel title={t.say("tour")} icon="treasure-map" color="#b98aff" className="home-tour">
          <ol>
            {places.map(
              ({ feature, href, title, tour }) =>
                tour && (
                  <li key={feature}>
                    <Link href={href}>{title}</Link>: {t.label(tour)}
                  </li>
                ),
            )}
            <li>
              <Link href="/settings">{t.say("settings")}</Link>: {t.say("tourSettings")}
            </li>
          </ol>
          <p className="dim">{t.say("tourChat")}</p>
        </Panel>
      )}

      <div className="home-columns">
        <Panel title={t.say("next")} icon="scroll-unfurled">
          <ul className="steps">
            {offered.map(({ feature, Steps }) => (
              <Part key={feature} of={Steps} />
            ))}
            <AccountStep />
          </ul>
        </Panel>
        <div className="stack">
          <ProfileCard playerId={me.id} compact />
          {places.map(
            ({ feature, href, icon, title, tile }) =>
              tile && (
                <Link key={feature} href={href} className="home-tile" style={tint(tile.color)}>
                  <Icon name={icon} />
                  <strong>{title}</strong>
                  <span>{t.label(tile.text)}</span>
                </Link>
              ),
          )}
        </div>
      </div>

      {offered.map((each) => (
        <Part key={each.feature} of={each.Panel} />
      ))}
    </>
  );
}
