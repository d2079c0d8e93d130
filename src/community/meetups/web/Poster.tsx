import { useRef, type ReactNode } from "react";
import { Avatar, Button, Icon, playSound, useCommand, useCountdown, useMe } from "guildhall/web";
import { useStrings } from "guildhall/web";
import { isDeclining } from "../rules/plan.ts";
import { PLANS, type Person, type Plan } from "./plans.ts";
import { strings } from "./strings.ts";

/** From here on, the wait ticks by the second. */
const SOON_SECONDS = 3600;

interface PosterProps {
  plan: Plan;
  onEdit: () => void;
  onPoke: (person: Person) => void;
}

function Leaf({ at }: { at: string }): ReactNode {
  const { locale } = useStrings(strings);
  const part = (format: Intl.DateTimeFormatOptions): string =>
    new Date(at).toLocaleString(locale, format);
  return (
    <time className="planner-leaf" dateTime={at}>
      <span>{part({ month: "short" })}</span>
      <b>{part({ day: "numeric" })}</b>
      <small>{part({ weekday: "short" })}</small>
      <strong>{part({ timeStyle: "short" })}</strong>
    </time>
  );
}

function Faces({
  players,
  count,
  onPoke,
}: Plan["options"][number] & Pick<PosterProps, "onPoke">): ReactNode {
  const t = useStrings(strings);
  const me = useMe();
  return (
    <div className="planner-faces">
      {players.map((person) => (
        <button
          key={person.id}
          type="button"
          aria-label={
            person.id === me.id ? person.name : t.say("pokePlayer", { player: person.name })
          }
          disabled={person.id === me.id}
          onClick={() => onPoke(person)}
        >
          <Avatar name={person.name} equipped={person.equipped} size={24} />
          <bdi>{person.name}</bdi>
        </button>
      ))}
      {count > players.length && <small>+{t.number(count - players.length)}</small>}
    </div>
  );
}

/** One plan, pinned to the board. */
export function Poster({ plan, onEdit, onPoke }: PosterProps): ReactNode {
  const t = useStrings(strings);
  const me = useMe();
  const wait = useCountdown(plan.at);
  const answer = useCommand("PUT /v1/players/{id}/plans/{plan}/options/{option}", {
    stale: [PLANS],
  });
  const open = plan.status === "open" && wait > 0;
  const soon = wait < SOON_SECONDS;

  // One answer is sent at a time, so a quick second one waits for the first.
  const lastAnswer = useRef<Promise<unknown>>(undefined);
  async function pick({ id, chosen }: Plan["options"][number]): Promise<void> {
    const turn = Promise.resolve(answer.unanswered ? undefined : lastAnswer.current);
    const sent = turn.then(() => answer.send({ plan: plan.id, option: id, chosen: !chosen }));
    lastAnswer.current = sent;
    if ((await sent) && !chosen) playSound("coin");
  }

  return (
    <li className="planner-poster" data-soon={soon}>
      <header>
        <Leaf at={plan.at} />
        <div>
          <h2>
            <bdi>{plan.title}</bdi>
          </h2>
          <p>{t.say("by", { player: plan.author.name })}</p>
          <p className="planner-wait">
            <Icon name={open ? "sands-of-time" : "crossed-swords"} />{" "}
            {open
              ? t.say("startsIn", { time: soon ? t.clock(wait) : t.duration(wait) })
              : t.say("started")}
          </p>
        </div>
      </header>
      <ul>
        {plan.options.map((option) => (
          <li key={option.id}>
            <button
              type="button"
              className="planner-option"
              aria-pressed={option.chosen}
              disabled={!open}
              onClick={() => void pick(option)}
            >
              <span aria-hidden>{option.emoji}</span>
              <bdi>{option.label}</bdi>
              {option.chosen && <Icon name="check-mark" />}
              <b key={option.count}>{t.number(option.count)}</b>
            </button>
            <Faces {...option} onPoke={onPoke} />
          </li>
        ))}
      </ul>
      <footer>
        <strong>
          <Icon name="three-friends" /> {t.say("people", { people: plan.coming })}
        </strong>
        {plan.options.some((option) => option.chosen && !isDeclining(option)) && (
          <em className="planner-stamp">{t.say("you")}</em>
        )}
        {open && plan.author.id === me.id && (
          <Button size="small" icon="quill-ink" onClick={onEdit}>
            {t.say("edit")}
          </Button>
        )}
      </footer>
    </li>
  );
}
