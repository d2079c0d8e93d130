import { useRef } from "react";
import { playSound, refresh, toast, useMe, useNotice, useStrings } from "../kit/index.ts";
import { strings } from "./strings.ts";

/** Cheers the player's own unlocks and levels, wherever they were earned. */
export function useCelebrations(): void {
  const t = useStrings(strings);
  const me = useMe();
  // An unlock is told twice: in the command's reply, and to the whole realm.
  const cheered = useRef(new Set<string>());

  function cheer(unlocks: { id: string; name: string; icon?: string; badge?: boolean }[]): void {
    const fresh = unlocks.filter(({ id }) => !cheered.current.has(id));
    if (fresh.length === 0) return;
    for (const { id, name, icon, badge } of fresh) {
      cheered.current.add(id);
      toast({ tone: "triumph", icon, title: t.say(badge ? "badge" : "unlocked"), text: name });
    }
    playSound("fanfare");
    refresh("GET /v1/players/{id}/achievements", "GET /v1/players/{id}/card");
  }

  // A hidden badge is in no phrasebook, so it waits for the announcement that names it.
  useNotice("unlocked", (ids) =>
    cheer(
      ids
        .map((id) => ({ id, name: t.name("achievement", id) }))
        .filter(({ id, name }) => name !== id),
    ),
  );

  useNotice("achievement_unlocked", ({ unlocks }) =>
    cheer(
      unlocks
        .filter(({ subject }) => subject.kind === "player" && subject.id === me.id)
        .map(({ achievement: id, name, icon, badge }) => ({
          id,
          name: name[t.locale],
          icon,
          badge,
        })),
    ),
  );

  useNotice("level_reached", ({ level }) => {
    const text = t.say("levelReached", { level });
    toast({ tone: "triumph", icon: "upgrade", title: t.say("levelUp"), text });
    playSound("fanfare");
  });
}
