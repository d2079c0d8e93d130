import type { ReactNode } from "react";
import { useChat } from "../chat/Chat.tsx";
import { useSocket } from "../kit/api/socket.ts";
import { LinkButton, useStrings } from "../kit/index.ts";
import { useHokmNews } from "../../../src/games/hokm/web/news.ts";
import { useImageNews } from "../../../src/platform/profile/web/news.ts";
import { usePlannerNews } from "../../../src/community/meetups/web/news.ts";
import { PlanNews } from "../../../src/community/meetups/web/PlanNews.tsx";
import { useGuildNews } from "../../../src/games/adventure/guilds/web/news.ts";
import { usePrizeNews } from "../../../src/platform/leaderboards/web/news.ts";
import { useQuestNews } from "../../../src/platform/quests/web/reads.ts";
import { useCookieNews } from "../../../src/games/saucer/web/news.ts";
import { SaleBanner } from "../../../src/platform/shop/web/Sale.tsx";
import { useStrikeNews } from "../../../src/games/saucer/strike/web/news.ts";
import { useRememberEquipped } from "../playing-cards/equipped.ts";
import { Brand, DemoLabel } from "./Brand.tsx";
import { useCelebrations } from "./celebrations.ts";
import { FrozenNote } from "./FrozenNote.tsx";
import { Navigation } from "./Navigation.tsx";
import { CurrentPage } from "./routing.tsx";
import { strings } from "./strings.ts";
import { TopBar } from "./TopBar.tsx";
import "./hall.css";

/** The frame round every page of a signed-in player. */
export function Hall(): ReactNode {
  const t = useStrings(strings);
  const online = useSocket();
  const chat = useChat();
  useCelebrations();
  useCookieNews();
  useGuildNews();
  useStrikeNews();
  useImageNews();
  usePlannerNews();
  usePrizeNews();
  useQuestNews();
  useHokmNews();
  useRememberEquipped();
  return (
    <div className="hall">
      <a className="skip-link" href="#page">
        {t.say("skip")}
      </a>
      <Navigation>{chat.button}</Navigation>
      <div className="hall-middle">
        <TopBar />
        {!online && (
          <p className="ribbon ribbon-offline" role="alert">
            {t.say("offline")}
          </p>
        )}
        <FrozenNote />
        <PlanNews />
        <DemoLabel />
        <SaleBanner />
        <CurrentPage />
      </div>
      {chat.panel}
    </div>
  );
}

/** The frame round a public page, for someone who has not signed in. */
export function Porch(): ReactNode {
  const t = useStrings(strings);
  return (
    <div className="hall">
      <div className="hall-middle">
        <header className="top-bar">
          <Brand />
          <LinkButton href="/" variant="primary" size="small">
            {t.say("join")}
          </LinkButton>
        </header>
        <DemoLabel />
        <CurrentPage />
      </div>
    </div>
  );
}
