import { useState, type ReactNode } from "react";
import { useRoute } from "wouter";
import { LanguagePicker } from "../account/LanguagePicker.tsx";
import { lookOf, ProviderButton, useProviders } from "../account/providers.tsx";
import { RecoveryForm, SignInForm } from "../account/sign-in.tsx";
import { sessionEnd } from "../kit/api/session.ts";
import { Button, Dialog, useCommand, useRead, useStore, useStrings } from "../kit/index.ts";
import { useTranslator, Warning } from "../kit/index.ts";
import { Banner, Embers, Torch } from "../scenery/index.tsx";
import { DemoLabel } from "../shell/Brand.tsx";
import { strings } from "./strings.ts";
import "./welcome.css";

export function Welcome(): ReactNode {
  const t = useStrings(strings);
  const [isOwner] = useRoute("/owner");
  const end = useStore(sessionEnd);
  const [form, setForm] = useState<"signIn" | "recover">();
  const providers = useProviders().filter(({ inBrowser }) => inBrowser);
  return (
    <main className="welcome">
      <DemoLabel />
      <Embers />
      <div className="welcome-wall">
        <Banner icon="griffin-symbol" color="#8f2733" />
        <Torch />
        <div className="welcome-gate">
          <img src="/crest.svg" alt="" width={132} height={132} />
          <h1 className="gilded">{t.say("brand")}</h1>
          <p className="welcome-pitch">{t.say(isOwner ? "ownerPitch" : "pitch")}</p>
          {end && <Warning>{t.say(end)}</Warning>}
          <GuestStart isOwner={isOwner} hasProviders={providers.length > 0} />
          {providers.map((each) => (
            <ProviderButton key={each.id} provider={each} icon={lookOf(each.id).icon}>
              {t.say("signInWith", { provider: each.name })}
            </ProviderButton>
          ))}
          <Button icon="skeleton-key" onClick={() => setForm("signIn")}>
            {t.say("haveAccount")}
          </Button>
        </div>
        <Torch />
        <Banner icon="dragon-head" color="#27428f" />
      </div>
      <div className="welcome-floor">
        <LanguagePicker />
      </div>
      {form && (
        <Dialog title={t.say(form)} icon="skeleton-key" onClose={() => setForm(undefined)}>
          {form === "signIn" ? <SignInForm /> : <RecoveryForm />}
          {form === "signIn" && (
            <Button variant="ghost" onClick={() => setForm("recover")}>
              {t.say("forgot")}
            </Button>
          )}
        </Dialog>
      )}
    </main>
  );
}

function GuestStart({
  isOwner,
  hasProviders,
}: {
  isOwner: boolean;
  hasProviders: boolean;
}): ReactNode {
  const t = useStrings(strings);
  const server = useTranslator();
  const guest = useCommand("POST /v1/auth/guest");
  const signUp = useRead("GET /v1/auth/sign-up", {});
  if (signUp.data?.open === false) {
    if (hasProviders) return null;
    return <p>{isOwner ? t.say("ownerLink") : server.say("refusal.sign_up_closed")}</p>;
  }
  return (
    <>
      <Button variant="primary" size="large" pending={guest.pending} onClick={() => guest.send({})}>
        {t.say("start")}
      </Button>
      <small>{t.say("free")}</small>
    </>
  );
}
