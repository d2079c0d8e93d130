import type { ReactNode } from "react";
import { createSavedStore, defineStrings, Panel, useMedia, useStore } from "guildhall/web";
import { useStrings } from "guildhall/web";
import { Choice } from "../Choice.tsx";

const strings = defineStrings({
  en: { title: "Hokm", label: "Playing a card on a phone", two: "Raise it first", one: "One tap" },
  fa: { title: "حکم", label: "انداختن ورق در گوشی", two: "اول بالا بیاید", one: "با یک لمس" },
});

const taps = createSavedStore("hokm.taps");

/** Whether a tap only raises a card, so that a slip of the finger plays nothing. */
export function useRaisesFirst(): boolean {
  const isPhone = useMedia("(pointer: coarse), (width < 42rem)");
  return useStore(taps) !== "one" && isPhone;
}

export function TapSetting(): ReactNode {
  const t = useStrings(strings);
  return (
    <Choice<"two" | "one">
      label={t.say("label")}
      options={["two", "one"]}
      value={useStore(taps) === "one" ? "one" : "two"}
      nameOf={(option) => t.say(option)}
      onChange={(option) => taps.set(option === "one" ? option : null)}
    />
  );
}

export function TapPanel(): ReactNode {
  return (
    <Panel title={useStrings(strings).say("title")} icon="card-ace-spades">
      <TapSetting />
    </Panel>
  );
}
