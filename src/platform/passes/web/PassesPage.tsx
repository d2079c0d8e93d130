import { useState, type ReactNode } from "react";
import { Button, LinkButton, Loaded, PageHeader, Reveal, useAll, useCatalog } from "guildhall/web";
import { useCommand, useStrings, useTranslator } from "guildhall/web";
import { hasParts, PASSES, type Pass } from "./reads.ts";
import { strings } from "./strings.ts";
import { Track } from "./Track.tsx";

/** Leads to where the premium item is sold, if it is. */
function GetPremium({ item }: { item: string }): ReactNode {
  const t = useStrings(strings);
  const ware = useCatalog().data?.find(({ id }) => id === item);
  if (!ware?.prices.length) return null;
  return (
    <LinkButton icon="crown" href={`/shop/${ware.slot}`}>
      {t.say("get", { item: ware.name })}
    </LinkButton>
  );
}

function Claimable({ pass }: { pass: Pass }): ReactNode {
  const t = useTranslator();
  const claim = useCommand("POST /v1/players/{id}/passes/{pass}/claims", { stale: [PASSES] });
  const [gained, setGained] = useState<Record<string, number>>();
  const collect = async (): Promise<void> =>
    setGained((await claim.send({ pass: pass.id }))?.result.gained);
  const button = hasParts(pass.due) && (
    <Button variant="primary" icon="present" pending={claim.pending} onClick={collect}>
      {t.say("passes.claim")}
    </Button>
  );
  return (
    <Track pass={pass} action={button}>
      {pass.premium?.open === false && <GetPremium item={pass.premium.item} />}
      {gained && <Reveal title={pass.name} gained={gained} onClose={() => setGained(undefined)} />}
    </Track>
  );
}

export default function PassesPage(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  return (
    <>
      <PageHeader icon="ticket" title={words.say("feature.passes")} subtitle={t.say("subtitle")} />
      <Loaded of={useAll(PASSES, {})}>
        {(all) => all.map((pass) => <Claimable key={pass.id} pass={pass} />)}
      </Loaded>
    </>
  );
}
