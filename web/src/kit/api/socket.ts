import { useEffect, useState } from "react";
import type { Notice } from "../../../../src/sdk/client/index.ts";
import { registered } from "../features/registry.ts";
import { useStore } from "../store.ts";
import { applyBalances, refreshAfterAction, refreshEverything, refreshShown } from "./cache.ts";
import { publish } from "./notices.ts";
import { api, token } from "./session.ts";

/** Every server process has the new content by the least, and the spread spares them a stampede. */
const CONTENT_WAIT_MS = { least: 300, spread: 1200 };

/** These come too often to fetch the screen for. A page that shows them listens for them. */
const isFrequent = ({ type }: Notice): boolean =>
  type === "topic_changed" ||
  type === "achievement_unlocked" ||
  registered.get().some(({ frequentNotices }) => frequentNotices?.includes(type));

function onNotice(notice: Notice): void {
  if (notice.type === "content_changed") {
    setTimeout(refreshEverything, CONTENT_WAIT_MS.least + Math.random() * CONTENT_WAIT_MS.spread);
  }
  if (notice.type === "balances") applyBalances(notice.data);
  else if (!isFrequent(notice)) refreshShown();
  publish(notice);
}

/** Keeps the one socket open, and tells whether the server is within reach. */
export function useSocket(): boolean {
  const credential = useStore(token);
  const [online, setOnline] = useState(true);

  useEffect(() => {
    let missedNotices = false;
    const lose = (): void => {
      missedNotices = true;
      setOnline(false);
    };
    const open = (): (() => void) =>
      api.listen({
        onNotice,
        onStatus(status) {
          if (status === "reconnecting") lose();
          if (status !== "ready") return;
          setOnline(true);
          if (missedNotices) refreshEverything();
          else void refreshAfterAction([]);
        },
      });

    let close = open();
    // A socket can outlive its network for a long while without noticing.
    const reopen = (): void => {
      close();
      close = open();
    };
    addEventListener("offline", lose);
    addEventListener("online", reopen);
    return () => {
      removeEventListener("offline", lose);
      removeEventListener("online", reopen);
      close();
    };
  }, [credential]);

  return online;
}
