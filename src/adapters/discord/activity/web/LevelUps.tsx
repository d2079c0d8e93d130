import type { ReactNode } from "react";
import { Bundle, BundleField, bundleOf, Field, Panel, SelectField } from "guildhall/web";
import { StaffAction, useMe, useStrings, useTranslator } from "guildhall/web";
import { fillIn, MESSAGE_LIMIT } from "../../../../community/activity/rules/wording.ts";
import { stale, type PanelProps } from "./settings.ts";
import { strings } from "./strings.ts";
import "../../web/discord.css";

const ROUTE = "PUT /v1/staff/discord/activity/level-up";
const SAMPLE_LEVEL = 7;

export function LevelUps({ server, settings }: PanelProps): ReactNode {
  const [t, words, { name }] = [useStrings(strings), useTranslator(), useMe()];
  const { announce, channel, message, gives } = settings.levelUp;
  const places = [
    { id: "here", name: t.say("here") },
    { id: "off", name: t.say("nowhere") },
    ...server.channels
      .filter(({ id, postable }) => postable || id === channel)
      .map(({ id, name }) => ({ id, name: `#${name}` })),
  ];
  const place = announce === "channel" ? channel : announce;
  const sample = message
    ? fillIn(message.replace(/<a?(:\w+:)\d+>/g, "$1"), t.isolate(name), t.number(SAMPLE_LEVEL))
    : words.say("activity.level_up", { player: name, level: SAMPLE_LEVEL });
  const action = { stale, label: t.say("change"), confirm: t.say("save") };
  return (
    <Panel icon="upgrade" title={t.say("levelUps")}>
      <ul className="discord-choices">
        <li>
          <div>
            <strong>
              <bdi>{places.find(({ id }) => id === place)?.name ?? t.say("elsewhere")}</bdi>
            </strong>
            {announce !== "off" && <p className="dim">{sample}</p>}
          </div>
          <StaffAction
            route={ROUTE}
            input={(valueOf) => {
              const to = valueOf("place");
              const where =
                to === "here" || to === "off"
                  ? ({ announce: to } as const)
                  : ({ announce: "channel", channel: to } as const);
              return { server: server.id, message: valueOf("message"), ...where };
            }}
            title={t.say("levelUps")}
            {...action}
          >
            <SelectField
              name="place"
              label={t.say("where")}
              options={places}
              defaultValue={place}
            />
            <Field
              name="message"
              label={t.say("message")}
              hint={t.say("messageHint")}
              defaultValue={message}
              maxLength={MESSAGE_LIMIT}
              dir="auto"
            />
          </StaffAction>
        </li>
        <li>
          <div>
            <strong>{t.say("eachGives")}</strong>
            <div className="row dim">
              {Object.keys(gives).length > 0 ? <Bundle of={gives} /> : t.say("nothing")}
            </div>
          </div>
          <StaffAction
            route={ROUTE}
            input={(valueOf) => ({ server: server.id, gives: bundleOf(valueOf("gives")) })}
            title={t.say("eachGives")}
            {...action}
          >
            <p className="dim">{t.say("givesHint")}</p>
            <BundleField optional />
          </StaffAction>
        </li>
      </ul>
    </Panel>
  );
}
