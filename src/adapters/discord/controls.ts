// Buttons, selects and modals. All that a press needs is in its id, so it outlives a restart.
import { ButtonStyle, ComponentType, TextInputStyle } from "discord.js";
import type { APIActionRowComponent, APIButtonComponent } from "discord.js";
import type { APIModalInteractionResponseCallbackData as Modal } from "discord.js";
import type { APIStringSelectComponent } from "discord.js";
import type { Button, Screen } from "../../chat/index.ts";
import { fit, LIMITS } from "./text.ts";

export type Row = APIActionRowComponent<APIButtonComponent | APIStringSelectComponent>;
export type Ask = NonNullable<Button["ask"]>;

export const ANSWER_BOX = "answer";
/** In place of an owner: anyone may press, and the message stays the only public one. */
export const SHARED = "*";

const STYLES = {
  primary: ButtonStyle.Primary,
  secondary: ButtonStyle.Secondary,
  danger: ButtonStyle.Danger,
} as const;

export interface Control {
  /** Whether it asks for a line of text first. */
  asks: boolean;
  /** A Discord user's id, or `SHARED`. Empty when anyone may press. */
  owner: string;
  command: string;
}

/**
 * A component's position makes its id unique. With 20 digits of owner and 70 of command, an id has
 * 95 characters.
 */
const idOf = (place: number, { asks, owner, command }: Control): string =>
  `${asks ? "?" : "!"}${place}:${owner}:${command}`;

export function controlOf(id: string): Control | undefined {
  const [, mark, owner = "", command = ""] = /^([?!])\d+:(\d*|\*):(.*)$/s.exec(id) ?? [];
  return mark ? { asks: mark === "?", owner, command } : undefined;
}

/**
 * If a screen has more rows than a message allows, its buttons are packed together, and any excess
 * is dropped.
 */
function arrange({ buttons, selects }: Screen): Screen["buttons"] {
  const room = LIMITS.rows - selects.length;
  const rows = buttons.filter((row) => row.length > 0);
  if (rows.length <= room) return rows;
  const all = rows.flat();
  return Array.from({ length: room }, () => all.splice(0, LIMITS.buttonsInRow)).filter(
    (row) => row.length > 0,
  );
}

/** `spell` is applied to every label. Discord shows labels as they are, so none is escaped. */
export function rowsOf(screen: Screen, owner: string, spell: (text: string) => string): Row[] {
  let place = 0;
  const buttons = arrange(screen).map((row) =>
    row.map(({ label, command, style, disabled, ask }): APIButtonComponent => ({
      type: ComponentType.Button,
      custom_id: idOf(place++, { asks: ask !== undefined, owner, command }),
      label: fit(spell(label), LIMITS.buttonLabel),
      style: STYLES[style],
      disabled,
    })),
  );
  const selects = screen.selects.map(({ placeholder, options }): [APIStringSelectComponent] => [
    {
      type: ComponentType.StringSelect,
      custom_id: idOf(place++, { asks: false, owner, command: "" }),
      placeholder: fit(placeholder, LIMITS.placeholder),
      options: options.map(({ label, command, description }, index) => ({
        value: idOf(index, { asks: false, owner, command }),
        label: fit(spell(label), LIMITS.short),
        description: description ? fit(spell(description), LIMITS.short) : undefined,
      })),
    },
  ]);
  return [...buttons, ...selects].map((components) => ({
    type: ComponentType.ActionRow,
    components,
  }));
}

export const modalOf = (control: Control, title: string, { label, placeholder }: Ask): Modal => ({
  custom_id: idOf(0, { ...control, asks: false }),
  title: fit(title, LIMITS.modalLabel),
  components: [
    {
      type: ComponentType.Label,
      label: fit(label, LIMITS.modalLabel),
      component: {
        type: ComponentType.TextInput,
        custom_id: ANSWER_BOX,
        style: TextInputStyle.Short,
        placeholder: placeholder ? fit(placeholder, LIMITS.short) : undefined,
        max_length: 1000,
      },
    },
  ],
});
