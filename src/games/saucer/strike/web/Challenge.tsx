import { useState, type ReactNode } from "react";
import { useLocation } from "wouter";
import { Embers, FeatureButton, Icon, Money, setRead, tint, useCommand } from "guildhall/web";
import { useStrings, useTranslator } from "guildhall/web";
import { BOSS_LOOKS, ROLE_LOOKS } from "../rules/looks.ts";
import { ROLES, type Role } from "../rules/terms.ts";
import { BossArt } from "./art/BossArt.tsx";
import { BakeryLink } from "./BakeryLink.tsx";
import { CAREER, ENCOUNTER, hrefOf, type Career, type Encounter } from "./game.ts";
import { strings } from "./strings.ts";

export const CHANGES_CAREER = { stale: [CAREER] } as const;
export const PRACTICE = "POST /v1/players/{id}/strike/practice";

/** Goes to the page of the encounter in a command's reply. A refusal has none. */
export function useEnter(): (reply: { result: Encounter } | undefined) => void {
  const [, navigate] = useLocation();
  return (reply) => {
    if (!reply) return;
    setRead(ENCOUNTER, { encounter: reply.result.id }, reply.result);
    navigate(hrefOf(reply.result.id));
  };
}

interface RolesProps {
  chosen?: Role;
  /** The message that heads each role. */
  label?: string;
  choose: (role: Role) => unknown;
}

export function Roles({ chosen, label, choose }: RolesProps): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  return (
    <div className="strike-roles" role="group" aria-label={t.say("role")}>
      {ROLES.map((role) => (
        <button
          key={role}
          type="button"
          style={tint(ROLE_LOOKS[role].color)}
          aria-pressed={chosen && role === chosen}
          onClick={() => void choose(role)}
        >
          <Icon name={ROLE_LOOKS[role].icon} size={30} />
          <strong>
            {label ? words.say(label, { strike_role: role }) : t.name("strike_role", role)}
          </strong>
          <small>{words.say(`strike.role_${role}`)}</small>
        </button>
      ))}
    </div>
  );
}

export function Signature({ boss }: { boss: Career["bosses"][number] }): ReactNode {
  const words = useTranslator();
  return (
    <p className="strike-signature">
      <strong>
        <Icon name="hazard-sign" /> {words.name("boss_move", BOSS_LOOKS[boss.id].signature)}
      </strong>
      {words.say(`strike.ask_${boss.answer}`)}
    </p>
  );
}

interface ChallengeProps {
  boss: Career["bosses"][number];
  career: Career;
}

export function Challenge({ boss, career }: ChallengeProps): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const [role, setRole] = useState<Role>("dps");
  const party = useCommand("POST /v1/players/{id}/strikes", CHANGES_CAREER);
  const practice = useCommand(PRACTICE, CHANGES_CAREER);
  const enter = useEnter();
  const { commitment } = career.rules;
  const { id, bounty, xp, claimed } = boss;
  return (
    <section className="strike-stage strike-challenge" style={tint(BOSS_LOOKS[id].color)}>
      <Embers />
      <div key={id} className="strike-boss">
        <BossArt boss={id} />
      </div>
      <div className="strike-story">
        <h2>{t.name("boss", id)}</h2>
        <p className="dim">{t.name("boss_lore", id)}</p>
        <Signature boss={boss} />
        <strong>
          <Icon name="cookie" color="var(--gold)" />{" "}
          {words.say(claimed ? "strike.claimed" : "strike.prize", { bounty, xp })}
        </strong>
      </div>
      <Roles chosen={role} choose={setRole} />
      <div className="row">
        <FeatureButton
          feature="strike"
          variant="primary"
          size="large"
          pending={party.pending}
          disabled={career.encounter !== null}
          onClick={() => party.send({ boss: id, role, maxPrice: commitment }).then(enter)}
        >
          {t.say("lead")} <Money amount={commitment} currency="cookies" />
        </FeatureButton>
        <FeatureButton
          feature="strike"
          size="large"
          icon="target-dummy"
          pending={practice.pending}
          onClick={() => practice.send({ boss: id, role }).then(enter)}
        >
          {t.say("practise")}
        </FeatureButton>
        {career.encounter === null && <BakeryLink commitment={commitment} />}
      </div>
    </section>
  );
}
