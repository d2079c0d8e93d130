import type { ReactNode } from "react";
import { LinkButton, Loaded, Panel, StaffAction, useFeature, useRead } from "guildhall/web";
import { useTranslator } from "guildhall/web";
import { SettingRows } from "../../settings/web/api.ts";

const SETUP = "GET /v1/staff/setup";
const ICONS = { currency: "two-coins", games: "rolling-dices", activity: "chat-bubble" };

export default function Setup(): ReactNode {
  const t = useTranslator();
  const hasDiscord = useFeature("discord");
  return (
    <Loaded of={useRead(SETUP, {})}>
      {({ steps, recommended }) => (
        <div className="stack">
          <Panel title={t.say("feature.setup")} icon="magic-swirl">
            <div className="stack">
              <p className="dim">{t.say("setup.intro")}</p>
              <div className="row">
                {Object.keys(recommended).length > 0 && (
                  <StaffAction
                    route="PUT /v1/staff/setup"
                    input={{ values: recommended }}
                    stale={[SETUP]}
                    title={t.say("setup.recommended")}
                    icon="magic-swirl"
                    variant="primary"
                  >
                    <p>{t.say("setup.recommended.text")}</p>
                    <p className="dim">{t.say("setup.currency.text")}</p>
                  </StaffAction>
                )}
                {hasDiscord && (
                  <LinkButton href="/staff/discord">{t.say("setup.channels")}</LinkButton>
                )}
                <LinkButton href="/staff/moving">{t.say("setup.import")}</LinkButton>
              </div>
            </div>
          </Panel>
          {steps.map(
            ({ id, settings }) =>
              settings.length > 0 && (
                <Panel key={id} title={t.say(`setup.${id}`)} icon={ICONS[id]}>
                  <p className="dim">{t.say(`setup.${id}.text`)}</p>
                  <SettingRows settings={settings} />
                </Panel>
              ),
          )}
        </div>
      )}
    </Loaded>
  );
}
