import type { ReactNode } from "react";
import { DropList, Loaded, PlayerLookup, useAll, useTranslator } from "guildhall/web";

function Tables({ player }: { player: string }): ReactNode {
  return (
    <Loaded of={useAll("GET /v1/staff/players/{id}/loot", {}, { player })}>
      {(all) => all.map(({ id, drops }) => <DropList key={id} table={id} drops={drops} />)}
    </Loaded>
  );
}

/** Shows staff the odds that a player sees, with how near that player is to each pity. */
export default function LootSection(): ReactNode {
  const t = useTranslator();
  return <PlayerLookup title={t.say("feature.loot")} icon="rolling-dices" View={Tables} />;
}
