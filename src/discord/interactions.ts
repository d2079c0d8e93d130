import { GuildMember, PermissionFlagsBits } from "discord.js";
import type { AutocompleteInteraction, ChatInputCommandInteraction } from "discord.js";
import type { AnySelectMenuInteraction, ButtonInteraction, Interaction } from "discord.js";
import type { ModalSubmitInteraction, User } from "discord.js";
import { ANSWER_BOX, controlOf, modalOf } from "./controls.ts";
import { deliver, within } from "./delivery.ts";
import type { Desk, Visit } from "./desk.ts";
import { playerOf, type Member } from "./members.ts";
import type { Pace } from "./options.ts";
import { optionName } from "./registry.ts";
import { fit, LIMITS } from "./text.ts";
import { mayPost } from "./troubles.ts";

export function memberOf(user: User, inServer: unknown): Member {
  const nickname =
    inServer instanceof GuildMember
      ? inServer.nickname
      : (inServer as { nick?: string | null } | null | undefined)?.nick;
  return { id: user.id, names: [nickname, user.globalName, user.username], bot: user.bot };
}

const pathOf = ({
  commandName,
  options,
}: ChatInputCommandInteraction | AutocompleteInteraction): string =>
  [commandName, options.getSubcommand(false)].filter(Boolean).join(" ");

function runCommand(
  desk: Desk,
  pace: Pace,
  interaction: ChatInputCommandInteraction,
  visit: Visit,
): Promise<void> {
  const path = pathOf(interaction);
  // A member's app may still offer a command that is gone. The chat then says so.
  const { name: command, params } = desk.registry.find(path) ?? { name: path, params: {} };
  const args: Record<string, string> = {};
  const named: Member[] = [];
  for (const param of Object.keys(params)) {
    const option = interaction.options.get(optionName(param));
    if (option?.user) named.push(memberOf(option.user, option.member));
    if (option) args[param] = option.user ? playerOf(option.user.id) : String(option.value);
  }
  const reply = desk.reply({ ...visit, named }, { command, args });
  return deliver(interaction, reply, { pace, menu: false });
}

async function complete(
  desk: Desk,
  pace: Pace,
  interaction: AutocompleteInteraction,
  visit: Visit,
): Promise<void> {
  const focused = interaction.options.getFocused(true);
  const { name: command = "", params = {} } = desk.registry.find(pathOf(interaction)) ?? {};
  const param = Object.keys(params).find((name) => optionName(name) === focused.name) ?? "";
  const typing = { command, param, text: focused.value };
  const choices = (await within(pace.defer, desk.suggest(visit, typing))) ?? [];
  await interaction.respond(
    choices
      .filter(({ value }) => value.length <= LIMITS.short)
      .slice(0, LIMITS.choices)
      .map(({ label, value }) => ({ name: fit(label, LIMITS.short), value })),
  );
}

async function press(
  desk: Desk,
  pace: Pace,
  interaction: ButtonInteraction | AnySelectMenuInteraction | ModalSubmitInteraction,
  visit: Visit,
): Promise<void> {
  const picked = interaction.isStringSelectMenu() ? interaction.values[0] : undefined;
  const control = controlOf(picked ?? interaction.customId);
  if (!control) return;
  const { asks, owner, command } = control;
  const menu = owner === visit.member.id;

  if (asks && interaction.isButton() && (menu || owner === "")) {
    const label = ("label" in interaction.component && interaction.component.label) || command;
    return interaction.showModal(modalOf(control, label, desk.askOf(label, command)));
  }
  const typed = interaction.isModalSubmit() ? interaction.fields.getTextInputValue(ANSWER_BOX) : "";
  const request = { text: `${command} ${typed}`, owner: owner ? playerOf(owner) : undefined };
  return deliver(interaction, desk.reply(visit, request), { pace, menu });
}

export async function onInteraction(
  desk: Desk,
  pace: Pace,
  interaction: Interaction,
): Promise<void> {
  // Commands are registered in servers only, and a message outside one has no buttons.
  if (!interaction.inGuild()) return;
  const visit: Visit = {
    id: interaction.id,
    server: interaction.guildId,
    channel: interaction.channelId ?? "",
    member: memberOf(interaction.user, interaction.member),
    named: [],
    manager: interaction.memberPermissions.has(PermissionFlagsBits.ManageGuild),
    postable: mayPost(interaction.appPermissions, interaction.channel?.isThread()),
  };
  if (interaction.isChatInputCommand()) await runCommand(desk, pace, interaction, visit);
  else if (interaction.isAutocomplete()) await complete(desk, pace, interaction, visit);
  else if (interaction.isMessageComponent() || interaction.isModalSubmit()) {
    await press(desk, pace, interaction, visit);
  }
}
