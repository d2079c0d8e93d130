import type { ReactNode } from "react";
import { LanguagePicker } from "../../account/LanguagePicker.tsx";
import { Button, Field, Form, Loaded, PageHeader, Panel, playSound } from "../../kit/index.ts";
import { soundSetting, toast, useCommand, useMe, useRead, useStore } from "../../kit/index.ts";
import { Part, settingsPanels, useContributions, useFeature, useStrings } from "../../kit/index.ts";
import { Account } from "./Account.tsx";
import { Identities } from "./Identities.tsx";
import { OwnData } from "./OwnData.tsx";
import { PushSwitch } from "./PushSwitch.tsx";
import { strings } from "./strings.ts";
import "./settings.css";

export default function Settings(): ReactNode {
  const t = useStrings(strings);
  const account = useRead("GET /v1/players/{id}/account", {});
  return (
    <>
      <PageHeader icon="gears" title={t.say("title")} />
      <Panel title={t.say("account")} icon="wax-seal">
        <Loaded of={account}>{(found) => <Account {...found} />}</Loaded>
      </Panel>
      <Identities />
      <div className="grid settings-pair">
        <Panel title={t.say("you")} icon="quill-ink">
          <NameForm />
        </Panel>
        <Panel title={t.say("device")} icon="lantern-flame">
          <div className="settings-line">
            {t.say("language")}
            <LanguagePicker />
          </div>
          <SoundSwitch />
          {useFeature("push") && <PushSwitch />}
        </Panel>
      </div>
      {useContributions(settingsPanels).map((each, place) => (
        <Part key={place} of={each.Panel} />
      ))}
      <Panel title={t.say("data")} icon="locked-chest">
        <OwnData />
      </Panel>
      <Panel title={t.say("credits")} icon="scroll-unfurled" className="dim">
        <p>
          {t.say("icons")} <a href="https://game-icons.net">game-icons.net</a> ·{" "}
          <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>
        </p>
        <p>
          {t.say("font")} <a href="https://github.com/rastikerdar/vazirmatn">Vazirmatn</a> ·{" "}
          <a href="https://openfontlicense.org">SIL OFL 1.1</a>
        </p>
      </Panel>
    </>
  );
}

function NameForm(): ReactNode {
  const t = useStrings(strings);
  const { name } = useMe();
  const rename = useCommand("PUT /v1/players/{id}", { quiet: true });

  async function submit(valueOf: (name: string) => string): Promise<void> {
    const player = await rename.send({ name: valueOf("name") });
    if (player) toast({ title: t.say("renamed", { player: player.name }) });
  }

  return (
    <Form onSubmit={submit} refusal={rename.refusal}>
      <Field key={name} label={t.say("name")} name="name" defaultValue={name} dir="auto" required />
      <Button type="submit" pending={rename.pending}>
        {t.say("rename")}
      </Button>
    </Form>
  );
}

function SoundSwitch(): ReactNode {
  const t = useStrings(strings);
  return (
    <label className="settings-line">
      {t.say("sound")}
      <input
        type="checkbox"
        role="switch"
        className="switch"
        checked={useStore(soundSetting) !== "off"}
        onChange={({ target }) => {
          soundSetting.set(target.checked ? null : "off");
          playSound("coin");
        }}
      />
    </label>
  );
}
