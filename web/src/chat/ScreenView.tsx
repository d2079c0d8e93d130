import { useState, type ReactNode } from "react";
import { AuraFrame, Avatar, useCard } from "../card/index.ts";
import { Button, Field, Form, Icon, Medallion, tint, useCountdown } from "../kit/index.ts";
import { inRealm, Menu, useStrings } from "../kit/index.ts";
import type { Screen } from "./conversation.ts";
import { strings } from "./strings.ts";

interface ScreenProps {
  screen: Screen;
  onPress: (command: string) => unknown;
  onReact: (command: string) => void;
}

/** A command's answer. While a `frame` of its animation shows, the outcome does not. */
export function ScreenView({ frame, ...props }: ScreenProps & { frame?: string }): ReactNode {
  const { title, icon, refusal, author, thumbnail } = props.screen;
  const final = refusal ? "var(--bad)" : props.screen.color;
  const color = frame === undefined ? final : undefined;
  return (
    <AuraFrame aura={props.screen.aura}>
      <article className="screen" style={tint(color)}>
        {author && <Author {...author} />}
        {(title || thumbnail) && (
          <h3>
            {frame === undefined &&
              (thumbnail ? (
                <img src={inRealm(thumbnail.path)} alt={thumbnail.alt} width={64} height={64} />
              ) : (
                icon && <Medallion icon={icon} color={color} size={40} />
              ))}
            <span>{title}</span>
          </h3>
        )}
        {frame === undefined ? <Body screen={props.screen} /> : <Lines text={frame} />}
        {frame === undefined && <Controls {...props} />}
      </article>
    </AuraFrame>
  );
}

function Author({ player, name }: NonNullable<Screen["author"]>): ReactNode {
  const card = useCard(player).data;
  const worn = card?.worn.filter((item) => !item.default) ?? [];
  const equipped = Object.fromEntries(worn.map(({ slot, id }) => [slot, id]));
  return (
    <p className="row">
      <Avatar name={name} equipped={equipped} image={card?.image} size={24} />
      <bdi>{name}</bdi>
    </p>
  );
}

function Lines({ text }: { text: string }): ReactNode {
  return text && <p className="screen-lines">{text}</p>;
}

function Body({ screen }: { screen: Screen }): ReactNode {
  const t = useStrings(strings);
  const { text, fields, image, link, moment, footer, refusal } = screen;
  return (
    <>
      <Lines text={text} />
      {moment && <Moment {...moment} />}
      {link && /^https?:/.test(link) && (
        <a href={link} target="_blank" rel="noreferrer" dir="ltr">
          {link}
        </a>
      )}
      {refusal?.retryAt && <Cooldown until={refusal.retryAt} />}
      {fields.length > 0 && (
        <dl>
          {fields.map(({ name, value, inline, icon, color }, index) => (
            <div key={index} data-inline={inline}>
              <dt>
                {icon && <Icon name={icon} color={color} />} <bdi>{name}</bdi>
              </dt>
              <dd>
                <Lines text={value} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {image && <img src={inRealm(image.path)} alt={image.alt} />}
      {footer && <small className="screen-lines">{footer}</small>}
      {screen.private && <small>{t.say("private")}</small>}
    </>
  );
}

function Moment({ label, at }: NonNullable<Screen["moment"]>): ReactNode {
  const t = useStrings(strings);
  const wait = useCountdown(at);
  return (
    <p aria-live="off">
      {label} <time dateTime={at}>{t.dateTime(at)}</time>
      {wait > 0 && <small> ({wait < 3600 ? t.clock(wait) : t.duration(wait)})</small>}
    </p>
  );
}

function Cooldown({ until }: { until: string }): ReactNode {
  const t = useStrings(strings);
  const wait = useCountdown(until);
  return (
    <strong role="timer" aria-live="off">
      <Icon name="sands-of-time" />{" "}
      {wait > 0 ? t.say("readyIn", { time: t.clock(wait) }) : t.say("ready")}
    </strong>
  );
}

function Controls({ screen, onPress, onReact }: ScreenProps): ReactNode {
  const t = useStrings(strings);
  const [asking, setAsking] = useState<Screen["buttons"][number][number]>();
  return (
    <>
      {screen.selects.map(({ placeholder, options }, index) => (
        <Menu
          key={index}
          label={placeholder}
          options={options.map(({ label, command, description }) => ({
            value: command,
            label: description ? `${label} · ${description}` : label,
          }))}
          onChoose={onPress}
        />
      ))}
      {screen.reactions.length > 0 && (
        <div className="row">
          {screen.reactions.map(({ emoji, label, add, remove, chosen }) => (
            <Button
              key={emoji}
              size="small"
              variant={chosen ? "primary" : "secondary"}
              aria-pressed={chosen}
              onClick={() => onReact(chosen ? remove : add)}
            >
              <span aria-hidden>{emoji}</span> <bdi>{label}</bdi>
            </Button>
          ))}
        </div>
      )}
      {screen.buttons.map((row, index) => (
        <div key={index} className="row">
          {row.map((button, place) => (
            <Button
              key={place}
              size="small"
              variant={button.style}
              disabled={button.disabled}
              onClick={() => {
                setAsking(button.ask && button);
                if (!button.ask) onPress(button.command);
              }}
            >
              <bdi>{button.label}</bdi>
            </Button>
          ))}
        </div>
      ))}
      {asking?.ask && (
        <Form
          key={asking.command}
          onSubmit={(valueOf) => {
            setAsking(undefined);
            onPress(`${asking.command} ${valueOf("answer")}`);
          }}
        >
          <Field {...asking.ask} name="answer" autoComplete="off" required autoFocus />
          <Button type="submit" size="small" variant="primary">
            {t.say("send")}
          </Button>
        </Form>
      )}
    </>
  );
}
