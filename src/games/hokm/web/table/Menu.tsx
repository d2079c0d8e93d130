import { useState, type ReactNode } from "react";
import { Button, Dialog, soundSetting, useStore, useStrings } from "guildhall/web";
import { Glyph } from "../art.tsx";
import { HowToPlay } from "../HowToPlay.tsx";
import { strings } from "./strings.ts";
import { TapSetting } from "./TapSetting.tsx";

/** The sound, how a card is played, the rules, and the ways out that `children` offer. */
export function Menu({ children }: { children: ReactNode }): ReactNode {
  const t = useStrings(strings);
  const [open, setOpen] = useState(false);
  const muted = useStore(soundSetting) === "off";
  return (
    <>
      <button
        type="button"
        className="hokm-tool"
        aria-label={t.say("menu")}
        onClick={() => setOpen(true)}
      >
        <Glyph name="menu" />
      </button>
      {open && (
        <Dialog title={t.say("menu")} onClose={() => setOpen(false)}>
          <div className="row">
            <Button onClick={() => soundSetting.set(muted ? null : "off")}>
              {t.say(muted ? "unmute" : "mute")}
            </Button>
            {children}
          </div>
          <TapSetting />
          <h3>{t.say("rules")}</h3>
          <HowToPlay />
        </Dialog>
      )}
    </>
  );
}
