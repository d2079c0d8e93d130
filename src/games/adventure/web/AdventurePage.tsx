import type { ReactNode } from "react";
import { useLocation, useParams } from "wouter";
import { PageHeader, Tabs, useStrings } from "guildhall/web";
import { Armoury } from "./Armoury.tsx";
import { Battle } from "./Battle.tsx";
import { Dungeon } from "./Dungeon.tsx";
import { GameProvider } from "./GameProvider.tsx";
import { Hunt } from "./Hunt.tsx";
import { strings } from "./strings.ts";
import { Team } from "./Team.tsx";
import { Zoo } from "./Zoo.tsx";
import "./adventure.css";

const TABS = [
  { id: "hunt", icon: "binoculars", Content: Hunt },
  { id: "battle", icon: "crossed-swords", Content: Battle },
  { id: "dungeon", icon: "dungeon-gate", Content: Dungeon },
  { id: "zoo", icon: "paw-print", Content: Zoo },
  { id: "team", icon: "three-friends", Content: Team },
  { id: "armoury", icon: "anvil", Content: Armoury },
] as const;

export default function Adventure(): ReactNode {
  const t = useStrings(strings);
  const [, navigate] = useLocation();
  const params = useParams<{ tab?: string }>();

  const { id, Content } = TABS.find((tab) => tab.id === params.tab) ?? TABS[0];

  return (
    <div className="adventure stack">
      <PageHeader icon="paw-print" title={t.say("title")} />
      <Tabs
        label={t.say("title")}
        tabs={TABS.map((tab) => ({ ...tab, label: t.say(tab.id) }))}
        value={id}
        onChange={(tab) => navigate(`/adventure/${tab}`)}
      >
        <GameProvider>
          <Content />
        </GameProvider>
      </Tabs>
    </div>
  );
}
