import type { ReactNode } from "react";
import { GameCards, LinkButton, PageHeader, ProfileCard, useMe, useStrings } from "guildhall/web";
import { Highlights } from "./Highlights.tsx";
import { OwnImage } from "./OwnImage.tsx";
import { Sharing } from "./Sharing.tsx";
import { Stats } from "./Stats.tsx";
import { strings } from "./strings.ts";
import { Supplies } from "./Supplies.tsx";
import { Wardrobe } from "./Wardrobe.tsx";
import "./profile.css";

export default function Profile(): ReactNode {
  const t = useStrings(strings);
  const { id, createdAt } = useMe();
  const since = t.say("since", { date: t.date(createdAt) });
  return (
    <>
      <PageHeader icon="portrait" title={t.say("title")} subtitle={since}>
        <LinkButton href={`/p/${id}`} variant="ghost" size="small" icon="semi-closed-eye">
          {t.say("publicPage")}
        </LinkButton>
      </PageHeader>
      <div className="profile-columns">
        <div className="stack">
          <ProfileCard playerId={id} />
          <Sharing playerId={id} />
        </div>
        <GameCards playerId={id} own />
        <div className="stack">
          <Wardrobe />
          <OwnImage />
        </div>
      </div>
      <Supplies />
      <Highlights />
      <Stats playerId={id} />
    </>
  );
}
