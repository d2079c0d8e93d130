import { useState, type ReactNode } from "react";
import { Empty, Loaded, Panel, SelectField, useRead, useStrings, Warning } from "guildhall/web";
import { SettingRows } from "../../../../admin/settings/web/api.ts";
import { SERVERS } from "../../web/servers.ts";
import { Correction } from "./Correction.tsx";
import { LevelUps } from "./LevelUps.tsx";
import { Multipliers } from "./Multipliers.tsx";
import { Salaries } from "./Salaries.tsx";
import { ACTIVITY, type Settings } from "./settings.ts";
import { strings } from "./strings.ts";

/** The switches, and under each that is on, its amounts. */
function Earning({ settings }: { settings: Settings }): ReactNode {
  const t = useStrings(strings);
  const { chat, voice, work, curve } = settings;
  const unused = Object.entries({
    chat: chat.on,
    voice: voice.on,
    work: work.on,
    customCurve: curve === "custom",
  })
    .filter(([, isUsed]) => !isUsed)
    .map(([part]) => part);
  const isShown = ({ key }: { key: string }): boolean => {
    const [, part = "", rest] = key.split(".");
    return rest === "on" || ![...unused, "levelUp"].includes(part);
  };
  return (
    <Panel icon="conversation" title={t.say("earning")}>
      <Loaded of={useRead("GET /v1/staff/settings", { group: "activity" })}>
        {({ data }) => <SettingRows settings={data.filter(isShown)} />}
      </Loaded>
    </Panel>
  );
}

function InDiscord({ settings }: { settings: Settings }): ReactNode {
  const t = useStrings(strings);
  const [chosen, setChosen] = useState("");
  return (
    <Loaded of={useRead(SERVERS, {})}>
      {({ data }) => {
        const servers = data.flatMap(({ name, ...rest }) =>
          name === null ? [] : { ...rest, name },
        );
        const server = servers.find(({ id }) => id === chosen) ?? servers[0];
        if (!server) return <Warning>{t.say("noServer")}</Warning>;
        return (
          <>
            {servers.length > 1 && (
              <SelectField
                label={t.say("server")}
                options={servers}
                value={server.id}
                onChange={({ target }) => setChosen(target.value)}
              />
            )}
            <LevelUps {...{ server, settings }} />
            <Multipliers {...{ server, settings }} />
            <Salaries {...{ server, settings }} />
          </>
        );
      }}
    </Loaded>
  );
}

export default function ActivitySection(): ReactNode {
  const t = useStrings(strings);
  return (
    <Loaded of={useRead(ACTIVITY, {})}>
      {({ settings }) =>
        settings ? (
          <>
            <Earning settings={settings} />
            <InDiscord settings={settings} />
            <Correction />
          </>
        ) : (
          <Empty icon="conversation" title={t.say("leftOut")} />
        )
      }
    </Loaded>
  );
}
