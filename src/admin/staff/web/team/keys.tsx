import type { ReactNode } from "react";
import { Tick, toast, useAll, useCommand, useMay, useMe, useStrings } from "guildhall/web";
import { strings } from "./strings.ts";

const KEYS = "GET /v1/staff/keys";

interface KeyOffer {
  /** The choice, for a dialog that takes an owner's rights away. */
  field: ReactNode;
  /** Revokes the keys if the choice was left ticked. */
  revoke: (valueOf: (name: string) => string) => Promise<void>;
}

/** Offers to revoke the API keys that a player made, since those outlast the player's role. */
export function useKeyOffer(player: string | undefined): KeyOffer {
  const t = useStrings(strings);
  const isSelf = useMe().id === player;
  const all = useAll(KEYS, {}, { enabled: useMay()("owner") && player !== undefined }).data ?? [];
  const keys = all.filter(({ maker, revokedAt }) => maker?.id === player && maker && !revokedAt);
  const command = useCommand("DELETE /v1/staff/keys/{key}", { stale: [KEYS] });
  const words = { count: keys.length, names: t.list(keys.map(({ name }) => t.isolate(name))) };
  const choice = isSelf ? (
    <p>{t.say("ownKeys", words)}</p>
  ) : (
    <Tick name="revokeKeys" defaultChecked>
      {t.say("revokeKeys", words)}
    </Tick>
  );
  return {
    field: keys.length > 0 && choice,
    async revoke(valueOf) {
      if (!valueOf("revokeKeys")) return;
      for (const { id, name } of keys) {
        if (!(await command.send({ key: id, reason: valueOf("reason") }))) return;
        toast({ tone: "good", icon: "key", title: t.say("revoked", { name: t.isolate(name) }) });
      }
    },
  };
}
