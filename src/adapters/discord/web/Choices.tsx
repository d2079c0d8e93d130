import { useState, type ReactNode } from "react";
import { Panel, SelectField, StaffAction, Tag, useStrings } from "guildhall/web";
import { SERVERS, type Server } from "./servers.ts";
import { strings } from "./strings.ts";

const stale = [SERVERS] as const;

function Choice(props: { name: string; value: ReactNode; children: ReactNode }): ReactNode {
  return (
    <li>
      <div>
        <strong>{props.name}</strong>
        <div className="row dim">{props.value}</div>
      </div>
      {props.children}
    </li>
  );
}

function Channel({ server, id }: { server: Server; id: string }): ReactNode {
  const t = useStrings(strings);
  const name = server.channels.find((channel) => channel.id === id)?.name;
  return <bdi>{name === undefined ? t.say("otherChannel") : `#${name}`}</bdi>;
}

function GameChannels({ server }: { server: Server }): ReactNode {
  const t = useStrings(strings);
  const [channels, setChannels] = useState(server.gameChannels);
  const toggle = (id: string, on: boolean): void =>
    setChannels(on ? [...channels, id] : channels.filter((each) => each !== id));
  return (
    <StaffAction
      route="PUT /v1/staff/discord/servers/{server}/game-channels"
      input={{ server: server.id, channels }}
      {...{ stale, title: t.say("games"), label: t.say("change"), confirm: t.say("save") }}
    >
      <fieldset className="discord-channels">
        <legend className="dim">{t.say("gamesHint")}</legend>
        {[...new Set([...server.channels.map(({ id }) => id), ...server.gameChannels])].map(
          (id) => (
            <label key={id}>
              <input
                type="checkbox"
                checked={channels.includes(id)}
                onChange={({ target }) => toggle(id, target.checked)}
              />
              <Channel server={server} id={id} />
            </label>
          ),
        )}
      </fieldset>
    </StaffAction>
  );
}

export function Choices({ server }: { server: Server }): ReactNode {
  const t = useStrings(strings);
  const { id, announcementChannel: news, gameChannels, staffRole } = server;
  const words = { stale, label: t.say("change"), confirm: t.say("save") };
  const role = server.roles.find((each) => each.id === staffRole)?.name;
  const postable = server.channels.filter((channel) => channel.postable);
  return (
    <Panel
      icon="chat-bubble"
      title={<bdi>{server.name}</bdi>}
      action={!server.trusted && <Tag>{t.say("playsOnly")}</Tag>}
    >
      <ul className="discord-choices">
        <Choice
          name={t.say("news")}
          value={news === null ? t.say("nowhere") : <Channel server={server} id={news} />}
        >
          <StaffAction
            route="PUT /v1/staff/discord/servers/{server}/announcements"
            input={(valueOf) => ({ server: id, channel: valueOf("channel") || null })}
            title={t.say("news")}
            {...words}
          >
            <SelectField
              name="channel"
              label={t.say("channel")}
              defaultValue={news ?? ""}
              options={[
                { id: "", name: t.say("nowhere") },
                ...postable.map((channel) => ({ id: channel.id, name: `#${channel.name}` })),
              ]}
            />
            <p className="dim">{t.say("newsHint")}</p>
          </StaffAction>
        </Choice>
        <Choice
          name={t.say("games")}
          value={
            gameChannels.length === 0
              ? t.say("everywhere")
              : gameChannels.map((each) => <Channel key={each} server={server} id={each} />)
          }
        >
          <GameChannels key={gameChannels.join()} server={server} />
        </Choice>
        <Choice
          name={t.say("staff")}
          value={
            !server.trusted
              ? t.say("untrusted")
              : role === undefined
                ? t.say("managers")
                : t.say("managersAnd", { name: t.isolate(role) })
          }
        >
          <StaffAction
            route="PUT /v1/staff/discord/servers/{server}/staff-role"
            input={(valueOf) => ({ server: id, role: valueOf("role") || null })}
            title={t.say("staff")}
            {...words}
          >
            <SelectField
              name="role"
              label={t.say("role")}
              defaultValue={staffRole ?? ""}
              options={[
                { id: "", name: t.say("noRole") },
                ...server.roles.filter(({ rank }) => rank > 0),
              ]}
            />
            <p className="dim">{t.say("staffHint")}</p>
          </StaffAction>
        </Choice>
      </ul>
    </Panel>
  );
}
