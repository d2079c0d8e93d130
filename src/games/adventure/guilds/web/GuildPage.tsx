import type { ReactNode } from "react";
import { useLocation, useParams } from "wouter";
import { Loaded, Tabs, useMe, useRead, useStrings } from "guildhall/web";
import { Bank } from "./Bank.tsx";
import { Banners } from "./Banners.tsx";
import { Gateway } from "./Gateway.tsx";
import { OWN, type Guild, type Own } from "./guild.ts";
import { Hearth, Trophies } from "./Hearth.tsx";
import { Leaving, Recruiting } from "./Leading.tsx";
import { Members } from "./Members.tsx";
import { RaidRoom } from "./RaidRoom.tsx";
import { strings } from "./strings.ts";

const TABS = [
  { id: "hall", icon: "castle" },
  { id: "raid", icon: "crossed-swords" },
  { id: "achievements", icon: "trophy" },
  { id: "banners", icon: "vertical-banner" },
] as const;

export default function GuildPage(): ReactNode {
  return (
    <Loaded of={useRead(OWN, {})}>
      {(own) => (own.guild ? <Rooms own={own} guild={own.guild} /> : <Gateway own={own} />)}
    </Loaded>
  );
}

function Rooms({ own, guild }: { own: Own; guild: Guild }): ReactNode {
  const t = useStrings(strings);
  const [, navigate] = useLocation();
  const wanted = useParams().tab;
  const { id: tab } = TABS.find(({ id }) => id === wanted) ?? TABS[0];
  const leads = useMe().id === guild.leader;
  return (
    <div className="guild stack">
      <Hearth guild={guild} compact={tab !== "hall"} />
      <Tabs
        label={t.say("title")}
        tabs={TABS.map((each) => ({ ...each, label: t.say(each.id) }))}
        value={tab}
        onChange={(id) => navigate(`/guild/${id}`)}
      >
        {tab === "hall" && (
          <>
            <div className="guild-columns">
              <div className="stack">
                <Bank guild={guild} />
                {leads && <Recruiting own={own} guild={guild} />}
              </div>
              <Members guild={guild} leads={leads} />
            </div>
            <Leaving guild={guild} />
          </>
        )}
        {tab === "raid" && <RaidRoom own={own} guild={guild} leads={leads} />}
        {tab === "achievements" && <Trophies guild={guild} />}
        {tab === "banners" && <Banners guild={guild} leads={leads} />}
      </Tabs>
    </div>
  );
}
