import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { useLocation } from "wouter";
import { PasswordField } from "../../account/fields.tsx";
import { lookOf, ProviderButton } from "../../account/providers.tsx";
import { loadVisit, saveVisit, type Visit } from "../../account/visit.ts";
import { realm } from "../../kit/api/token.ts";
import { Button, Form, Loading, Medallion, Panel, toast, useCommand } from "../../kit/index.ts";
import { useMeIfAny, useRead, useStrings, useTranslator, Warning } from "../../kit/index.ts";
import { strings } from "./strings.ts";
import "./sign-in.css";

const HERE = realm ?? "default";

type Vouched = Visit & Required<Pick<Visit, "account">>;

/** Each realm is a load of its own, so this page opens again there. */
function goToRealm(visit: Visit): void {
  saveVisit(visit);
  const url = new URL(location.href);
  if (visit.realm === "default") url.searchParams.delete("realm");
  else url.searchParams.set("realm", visit.realm);
  location.replace(url);
}

const choose = (visit: Visit, id: string): void =>
  goToRealm({ ...visit, realm: id, isChosen: true, from: id === HERE ? visit.from : "/" });

/** Runs once, when the component appears. */
function useOnArrival(act: () => unknown): void {
  const onArrival = useEffectEvent(act);
  useEffect(() => void onArrival(), []);
}

function useFinish(visit: Visit | undefined): () => void {
  const [, navigate] = useLocation();
  return () => {
    saveVisit(undefined);
    navigate(visit?.from ?? "/", { replace: true });
  };
}

/** Where a provider sends the browser back. */
export default function SignInPage(): ReactNode {
  const t = useStrings(strings);
  const server = useTranslator();
  const me = useMeIfAny();
  const [visit, setVisit] = useState(loadVisit);
  const finish = useFinish(visit);
  const callback = useCommand("POST /v1/auth/callbacks", { quiet: true });

  useOnArrival(async () => {
    if (visit && visit.realm !== HERE) return goToRealm(visit);
    if (!visit || visit.account) return;
    const account = await callback.send({ url: location.href, verifier: visit.verifier });
    if (!account) return;
    saveVisit({ ...visit, account });
    setVisit({ ...visit, account });
  });

  const vouched = visit?.account && visit.realm === HERE && { ...visit, account: visit.account };
  const refusal = visit ? callback.refusal : server.say("refusal.credential_rejected.visit");
  const provider = visit?.provider.name ?? "";
  const title = !visit ? "title" : visit.linksTo ? "linkTitle" : "signInTitle";
  return (
    <Panel className="sign-in">
      <div className="stack">
        <Medallion {...lookOf(visit?.provider.id ?? "password")} size={84} />
        <h1 className="gilded">{t.say(title, { provider })}</h1>
        {!vouched ? (
          refusal ? (
            <>
              <Warning>{refusal}</Warning>
              {visit && (
                <ProviderButton provider={visit.provider} retries={visit}>
                  {t.say("again")}
                </ProviderButton>
              )}
            </>
          ) : (
            <Loading />
          )
        ) : me && me.id === vouched.linksTo ? (
          <Linking visit={vouched} />
        ) : (
          <Arrival visit={vouched} />
        )}
        <Button variant="ghost" onClick={finish}>
          {t.say("back")}
        </Button>
      </div>
    </Panel>
  );
}

/** It waits for a press, since the provider may have picked another of the player's accounts. */
function Linking({ visit }: { visit: Vouched }): ReactNode {
  const t = useStrings(strings);
  const server = useTranslator();
  const finish = useFinish(visit);
  const link = useCommand("POST /v1/players/{id}/identities", {
    stale: ["GET /v1/players/{id}/identities", "GET /v1/players/{id}/account"],
    quiet: true,
  });
  const { proof, name, player: owner } = visit.account;
  const provider = visit.provider.name;
  const isPermanent = visit.provider.id === "discord";
  const hasPassword = Boolean(useRead("GET /v1/players/{id}/account", {}).data?.username);

  async function confirm(valueOf: (name: string) => string): Promise<void> {
    const currentPassword = valueOf("currentPassword") || undefined;
    if (!(await link.send({ proof, currentPassword }))) return;
    toast({ tone: "good", icon: "linked-rings", title: t.say("linked", { provider }) });
    finish();
  }

  if (owner !== null && owner !== visit.linksTo) {
    const params = { of: visit.provider.id };
    return (
      <>
        <p>{server.refusal({ code: "identity_taken", params })}</p>
        <Entering visit={visit} />
      </>
    );
  }
  return (
    <>
      {name && (
        <strong className="sign-in-account">
          <bdi>{name}</bdi>
        </strong>
      )}
      <p>{t.say("linkText", { provider })}</p>
      {isPermanent && <p className="dim">{t.say("discordText")}</p>}
      <Form onSubmit={confirm} refusal={link.refusal}>
        {isPermanent && hasPassword && <PasswordField name="currentPassword" />}
        <Button type="submit" variant="primary" size="large" pending={link.pending}>
          {t.say("link")}
        </Button>
      </Form>
    </>
  );
}

/** Settles which realm to enter. A member of several servers picks. */
function Arrival({ visit }: { visit: Vouched }): ReactNode {
  const t = useStrings(strings);
  const { realms } = visit.account;
  const [first = { id: HERE }, second] = realms;
  const isSettled = visit.isChosen && realms.some(({ id }) => id === HERE);
  const only = isSettled ? HERE : second ? undefined : first.id;
  // Someone who asked for this realm is told why they are offered another.
  const isTurnedAway = visit.isChosen && !isSettled;
  useOnArrival(() => only !== undefined && only !== HERE && !isTurnedAway && choose(visit, only));

  if (only === HERE) return <Entering visit={visit} />;
  if (only !== undefined && !isTurnedAway) return <Loading />;
  return (
    <>
      <p>{t.say(isTurnedAway ? "pickOther" : "pick")}</p>
      <div className="sign-in-servers">
        {realms.map(({ id, server }) => (
          <Button key={id} icon="castle" size="large" onClick={() => choose(visit, id)}>
            <bdi>{server ?? t.say("thisHall")}</bdi>
          </Button>
        ))}
      </div>
    </>
  );
}

/** It waits for a press only where it would replace someone who is signed in. */
function Entering({ visit }: { visit: Vouched }): ReactNode {
  const t = useStrings(strings);
  const me = useMeIfAny();
  const finish = useFinish(visit);
  const entry = useCommand("POST /v1/auth/proof", { quiet: true });

  async function enter(): Promise<void> {
    if (await entry.send({ proof: visit.account.proof })) finish();
  }
  useOnArrival(() => !me && enter());

  if (!me && !entry.refusal) return <Loading />;
  return (
    <>
      {entry.refusal && <Warning>{entry.refusal}</Warning>}
      {me && !entry.refusal && <Warning>{t.say("replaces", { player: me.name })}</Warning>}
      <Button pending={entry.pending} onClick={enter}>
        {t.say("signInTitle", { provider: visit.provider.name })}
      </Button>
    </>
  );
}
