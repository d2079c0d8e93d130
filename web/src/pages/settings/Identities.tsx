import { useState, type ReactNode } from "react";
import { PasswordField } from "../../account/fields.tsx";
import { lookOf, ProviderButton, useProviders } from "../../account/providers.tsx";
import { Button, Dialog, Form, Medallion, Panel, toast, useCommand } from "../../kit/index.ts";
import { useRead, useStrings, useTopic, Warning, type RowOf } from "../../kit/index.ts";
import { strings } from "./strings.ts";

const LIST = "GET /v1/players/{id}/identities";

type Identity = RowOf<typeof LIST> & { title: string };

function Row(props: {
  provider: string;
  title: string;
  note: string;
  children: ReactNode;
}): ReactNode {
  return (
    <li className="settings-line settings-identity">
      <Medallion {...lookOf(props.provider)} size={44} />
      <span>
        <bdi>{props.title}</bdi>
        <small>{props.note}</small>
      </span>
      {props.children}
    </li>
  );
}

function Unlinking({ identity, onClose }: { identity: Identity; onClose: () => void }): ReactNode {
  const t = useStrings(strings);
  const { send, pending, refusal } = useCommand("DELETE /v1/players/{id}/identities", {
    stale: [LIST, "GET /v1/players/{id}/account"],
    quiet: true,
  });
  const { id, provider, title } = identity;

  async function submit(valueOf: (name: string) => string): Promise<void> {
    const currentPassword = valueOf("currentPassword") || undefined;
    if (!(await send({ provider, identity: id, currentPassword }))) return;
    toast({ title: t.say("unlinked") });
    onClose();
  }

  return (
    <Dialog title={title} icon={lookOf(provider).icon} onClose={onClose}>
      <p>{t.say("unlinkText")}</p>
      <Form onSubmit={submit} refusal={refusal}>
        {provider === "password" && <PasswordField name="currentPassword" />}
        <Button type="submit" variant="danger" pending={pending}>
          {t.say("unlink")}
        </Button>
      </Form>
    </Dialog>
  );
}

function ResumeButton({ identity }: { identity: Identity }): ReactNode {
  const t = useStrings(strings);
  const { send, pending } = useCommand("POST /v1/players/{id}/identities", { stale: [LIST] });
  return (
    <Button size="small" pending={pending} onClick={() => send({ identity: identity.id })}>
      {t.say("resume")} <span className="visually-hidden">{identity.title}</span>
    </Button>
  );
}

/** Left out where there is nothing to list but a password, and nothing to link. */
export function Identities(): ReactNode {
  const t = useStrings(strings);
  const providers = useProviders();
  const rows = useRead(LIST, {}).data?.data;
  const [unlinking, setUnlinking] = useState<Identity>();
  useTopic("identities", LIST);
  useTopic("identities", "GET /v1/players/{id}/account");
  if (!rows) return null;

  const titleOf = (provider: string): string =>
    provider === "password" || provider === "device"
      ? t.say(`way.${provider}`)
      : (providers.find(({ id }) => id === provider)?.name ??
        provider.charAt(0).toUpperCase() + provider.slice(1));
  const noteOf = ({ name, linkedAt }: Identity): string =>
    name ?? (linkedAt ? t.say("linkedOn", { date: t.date(linkedAt) }) : t.say("linked"));
  const linked = rows.map((row) => ({ ...row, title: titleOf(row.provider) }));
  const offered = providers.filter(
    ({ id, inBrowser }) => inBrowser && !rows.some(({ provider }) => provider === id),
  );

  return (
    <>
      {(offered.length > 0 || rows.some(({ provider }) => provider !== "password")) && (
        <Panel title={t.say("ways")} icon="linked-rings">
          {rows.some(({ paused }) => paused) && <Warning>{t.say("pausedText")}</Warning>}
          <ul className="settings-identities">
            {linked.map((each) => (
              <Row key={each.id} provider={each.provider} title={each.title} note={noteOf(each)}>
                {each.paused && <ResumeButton identity={each} />}
                {each.removable && (
                  <Button size="small" variant="ghost" onClick={() => setUnlinking(each)}>
                    {t.say("unlink")} <span className="visually-hidden">{each.title}</span>
                  </Button>
                )}
              </Row>
            ))}
            {offered.map((each) => (
              <Row key={each.id} provider={each.id} title={each.name} note={t.say("notLinked")}>
                <ProviderButton provider={each} size="small">
                  {t.say("link")} <span className="visually-hidden">{each.name}</span>
                </ProviderButton>
              </Row>
            ))}
          </ul>
        </Panel>
      )}
      {unlinking && <Unlinking identity={unlinking} onClose={() => setUnlinking(undefined)} />}
    </>
  );
}
