import { Fragment, type ReactNode } from "react";
import { useChat } from "../chat/Chat.tsx";
import { useSocket } from "../kit/api/socket.ts";
import { useWebs } from "../kit/features/registry.ts";
import { Boundary, LinkButton, Part, useStrings } from "../kit/index.ts";
import { useRememberEquipped } from "../playing-cards/equipped.ts";
import { Brand, DemoLabel } from "./Brand.tsx";
import { useCelebrations } from "./celebrations.ts";
import { FrozenNote } from "./FrozenNote.tsx";
import { GroupRow, Navigation } from "./Navigation.tsx";
import { CurrentPage } from "./routing.tsx";
import { strings } from "./strings.ts";
import { TopBar } from "./TopBar.tsx";
import "./layout.css";

function Notices({ useNotices }: { useNotices: () => void }): null {
  useNotices();
  return null;
}

/** The frame round every page of a signed-in player. */
export function PlayerLayout(): ReactNode {
  const t = useStrings(strings);
  const online = useSocket();
  const chat = useChat();
  const webs = useWebs({ closed: true });
  useCelebrations();
  useRememberEquipped();
  return (
    <div className="layout">
      <a className="skip-link" href="#page">
        {t.say("skip")}
      </a>
      <Navigation>{chat.button}</Navigation>
      <div className="layout-main">
        <TopBar />
        {!online && (
          <p className="ribbon ribbon-offline" role="alert">
            {t.say("offline")}
          </p>
        )}
        <FrozenNote />
        <DemoLabel />
        {webs.map(({ feature, order, Banner, useNotices }) => (
          <Fragment key={feature ?? order}>
            <Part of={Banner} />
            {useNotices && (
              <Boundary quiet>
                <Notices useNotices={useNotices} />
              </Boundary>
            )}
          </Fragment>
        ))}
        <GroupRow />
        <CurrentPage />
      </div>
      {chat.panel}
    </div>
  );
}

/** The frame round a public page, for someone who has not signed in. */
export function VisitorLayout(): ReactNode {
  const t = useStrings(strings);
  return (
    <div className="layout">
      <div className="layout-main">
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
