import type { ReactNode } from "react";
import { wasSignedOut } from "../kit/api/session.ts";
import { Button, useCommand, useStore, useStrings, Warning } from "../kit/index.ts";
import { strings } from "./strings.ts";

export function Welcome(): ReactNode {
  const t = useStrings(strings);
  const guest = useCommand("POST /v1/auth/guest");
  return (
    <main className="state">
      <img src="/crest.svg" alt="" width={120} height={120} />
      <h1 className="gilded">{t.say("brand")}</h1>
      <p>{t.say("pitch")}</p>
      {useStore(wasSignedOut) && <Warning>{t.say("signedOut")}</Warning>}
      <Button variant="primary" size="large" pending={guest.pending} onClick={() => guest.send({})}>
        {t.say("start")}
      </Button>
      <small>{t.say("free")}</small>
    </main>
  );
}
