import { useState, type ReactNode } from "react";
import { PlayerField, ROLE, ROLES, RoleTag, StaffAction, useStrings } from "guildhall/web";
import type { StaffRole } from "../../../../engine/index.ts";
import { PLAYER_PAGE } from "../players/reads.ts";
import { useKeyOffer } from "./keys.tsx";
import { strings } from "./strings.ts";

export const MEMBERS = "GET /v1/staff/members";

interface AppointProps {
  /** Left out, the dialog asks whom. */
  player?: { id: string; name: string };
  role?: StaffRole;
  label: string;
}

export function Appoint({ player, role = "moderator", label }: AppointProps): ReactNode {
  const t = useStrings(strings);
  const [picked, setPicked] = useState<string | null>();
  const id = player?.id ?? picked ?? undefined;
  const keys = useKeyOffer(id);
  const [chosen = role, setChosen] = useState<StaffRole>();
  return (
    <StaffAction
      route="PUT /v1/staff/members/{id}"
      player={id}
      incomplete={id === undefined}
      stale={[MEMBERS, ROLE, ...PLAYER_PAGE]}
      icon="crown"
      title={player ? t.say("changeTitle", { player: player.name }) : t.say("appointTitle")}
      label={label}
      confirm={t.say("appoint")}
      input={(valueOf) => ({ role: valueOf("role") as StaffRole })}
      afterwards={keys.revoke}
    >
      {!player && <PlayerField onPick={setPicked} />}
      <fieldset className="staff-choices">
        <legend>{t.say("role")}</legend>
        {ROLES.map((each) => (
          <label key={each}>
            <input
              type="radio"
              name="role"
              value={each}
              checked={each === chosen}
              onChange={() => setChosen(each)}
            />
            <span>
              <RoleTag role={each} /> <small>{t.say(each)}</small>
            </span>
          </label>
        ))}
      </fieldset>
      {chosen !== "owner" && keys.field}
    </StaffAction>
  );
}
