import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { Icon, playSound, ProgressBar, tint, useCommand, useCountdown } from "guildhall/web";
import { useStrings, useTranslator } from "guildhall/web";
import { ACTION_LOOKS } from "../rules/looks.ts";
import { ACTIONS, LIMIT_FULL, type Action } from "../rules/terms.ts";
import { ENCOUNTER, type Career, type Encounter, type Member } from "./game.ts";
import { strings } from "./strings.ts";
import { Fuse } from "./Telegraph.tsx";
import "./actions.css";

interface ActionBarProps {
  encounter: Encounter;
  me: Member | undefined;
  rules: Career["rules"];
}

/** The keys go by their place, so that they work on a Persian keyboard too. */
function useNumberKeys(choose: (action: Action) => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { code, target, repeat, ctrlKey, metaKey, altKey } = event;
    const action = ACTIONS[Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]) - 1];
    const isTyping = target instanceof Element && target.closest("input, textarea, select");
    if (action && !isTyping && !repeat && !ctrlKey && !metaKey && !altKey) choose(action);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

function Actions({ encounter, me, rules }: ActionBarProps & { me: Member }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const { send, pending } = useCommand("POST /v1/players/{id}/strikes/{encounter}/actions", {
    stale: [ENCOUNTER],
  });
  const wait = useCountdown(me.readyAt);
  const [queued, setQueued] = useState<Action>();
  if (queued && !me.can.includes(queued)) setQueued(undefined);

  function perform(action: Action): void {
    setQueued(undefined);
    void send({ encounter: encounter.id, action });
  }
  const performLater = useEffectEvent(perform);
  useEffect(() => {
    if (!queued || wait > 0) return;
    const timer = setTimeout(() => performLater(queued));
    return () => clearTimeout(timer);
  }, [queued, wait]);

  function choose(action: Action): void {
    if (pending) return;
    // The server's refusal says why an action is closed.
    if (wait === 0) return perform(action);
    if (!me.can.includes(action)) return playSound("refuse");
    playSound("tap");
    setQueued(action === queued ? undefined : action);
  }
  useNumberKeys(choose);

  const { cost } = rules.energy;
  const energyOf: Partial<Record<Action, string>> = {
    strike: `+${t.number(1)}`,
    defend: `−${t.number(cost)}`,
    heal: `−${t.number(cost)}`,
  };
  return (
    <>
      <div className="strike-actions" role="group" aria-label={t.say("actions")}>
        {ACTIONS.map((action, index) => {
          const note = action === queued ? "queued" : action === me.advice && !queued && "hint";
          return (
            <button
              key={action}
              type="button"
              style={tint(ACTION_LOOKS[action].color)}
              data-note={note}
              aria-disabled={!me.can.includes(action)}
              aria-busy={pending}
              aria-keyshortcuts={String(index + 1)}
              onClick={() => choose(action)}
            >
              {wait > 0 && me.readyAt && (
                <Fuse key={me.readyAt} until={me.readyAt} seconds={rules.actionSeconds} />
              )}
              <kbd aria-hidden>{t.number(index + 1)}</kbd>
              <Icon name={ACTION_LOOKS[action].icon} />
              <strong>{t.name("strike_action", action)}</strong>
              {energyOf[action] && (
                <small dir="ltr">
                  {energyOf[action]} <i />
                </small>
              )}
              {note && <em>{t.say(note)}</em>}
            </button>
          );
        })}
      </div>
      <p className="strike-note" data-waiting={wait > 0}>
        {me.health === 0 && words.say("refusal.strike_downed")}
        {me.health > 0 && (wait > 0 ? words.say("cookies.ready_in", { wait }) : t.say("ready"))}
      </p>
      <p className="strike-note strike-keys">{t.say("keys")}</p>
    </>
  );
}

/** The party's Limit gauge and, for one of the party, the five actions. */
export function ActionBar({ encounter, me, rules }: ActionBarProps): ReactNode {
  const t = useTranslator();
  const label = t.say("strike.gauge");
  return (
    <div className="strike-controls">
      <div className="strike-gauge" data-full={encounter.gauge >= LIMIT_FULL}>
        <strong>{label}</strong>
        <ProgressBar value={encounter.gauge} max={LIMIT_FULL} label={label} color="#ffd35e" />
        <span>{t.percent(encounter.gauge / LIMIT_FULL)}</span>
      </div>
      {me && <Actions encounter={encounter} me={me} rules={rules} />}
    </div>
  );
}
