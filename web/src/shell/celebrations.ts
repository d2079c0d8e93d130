import { useRef } from "react";
import { playSound, refresh, toast, useNotice, useStrings } from "../kit/index.ts";
import { strings } from "./strings.ts";

/** Cheers the player's own unlocks and levels, wherever they were earned. */
export function useCelebrations(): void {
  const t = useStrings(strings);
  // An unlock is told twice: in the command's reply, and to the whole realm.
  const cheered = useRef(new Set<string>());

  useNotice("unlocked", (achievements) => {
    const fresh = achievements.filter((id) => !cheered.current.has(id));
    if (fresh.length === 0) return;
    for (const id of fresh) {
      cheered.current.add(id);
      const text = t.name("achievement", id);
      toast({ tone: "triumph", icon: "trophy", title: t.say("unlocked"), text });
    }
    playSound("fanfare");
    refresh("GET /v1/players/{id}/achievements");
  });

  useNotice("level_reached", ({ level }) => {
    const text = t.say("levelReached", { level });
    toast({ tone: "triumph", icon: "upgrade", title: t.say("levelUp"), text });
    playSound("fanfare");
  });
}
