import { useCommand } from "guildhall/web";
import { QUESTS, type Quest } from "./reads.ts";

export interface Claimed {
  title: string;
  gained: Record<string, number>;
}

export function useClaim(onClaimed: (claimed: Claimed) => void): {
  collect: (quest: Quest) => Promise<void>;
  pending: boolean;
} {
  const claim = useCommand("POST /v1/players/{id}/quests/{quest}/claims", { stale: [QUESTS] });
  return {
    pending: claim.pending,
    async collect({ id, name }) {
      const reply = await claim.send({ quest: id });
      if (reply) onClaimed({ title: name, gained: reply.result.gained });
    },
  };
}
