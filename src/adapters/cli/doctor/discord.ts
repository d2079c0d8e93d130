// It uses only the REST API, so it is safe beside a running bot.
import { SYSTEM, type Engine } from "../../../engine/index.ts";
import { translatorOf } from "../../../i18n/index.ts";
import { RestApi } from "../../discord/api.ts";
import { bindingsOf, type Binding } from "../../discord/bindings.ts";
import type { BotOptions } from "../../discord/options.ts";
import type { Application, Survey } from "../../discord/port.ts";
import { listRewards } from "../../discord/roles/managing.ts";
import { readChoices, type Choices } from "../../discord/staff/choices.ts";
import { adviceOn, inviteLink, PORTAL } from "../../discord/errors.ts";
import { about, type Finding } from "./finding.ts";

type DoctorOptions = Pick<BotOptions, "token" | "api" | "dotCommands">;

/** A name from Discord, kept from moving a terminal's cursor. */
const quote = (name: string): string => `"${name.replace(/\p{Cc}/gu, " ")}"`;
const turnOn = (intent: string): string =>
  `At ${PORTAL}, open your application, choose Bot, and turn on ${intent} Intent.`;

function checkIntents({ intents }: Application, dotCommands = false): Finding[] {
  const { ok, problem } = about("Discord intents");
  const content = intents.messageContent
    ? ok("Message Content is on, as dot commands need.")
    : problem(
        "Dot commands are on and Message Content is off, so the bot cannot sign in.",
        `${turnOn("Message Content")} Or unset GUILDHALL_DISCORD_DOT_COMMANDS.`,
      );
  const members = intents.members
    ? ok("Server Members is on.")
    : ok("Server Members is off. Only paying everyone in a role needs it.");
  return dotCommands ? [content, members] : [members];
}

function checkChannels(
  subject: string,
  { channels }: Survey,
  chosen: Choices,
  hidden: ReadonlySet<string>,
): Finding[] {
  const { ok, warning, problem } = about(subject);
  const check = (id: string, use: string, choose: string): Finding => {
    const channel = channels.find((each) => each.id === id);
    if (hidden.has(id)) {
      const detail = `The ${use} ${id} is hidden from the bot, which can post and update nothing there.`;
      return problem(
        detail,
        "Under Edit Channel, Permissions, allow View Channel for the bot's role.",
      );
    }
    if (!channel) return problem(`The ${use} ${id} is gone.`, choose);
    const name = `${use} ${quote(channel.name)}`;
    if (channel.lacks.length === 0) return ok(`The bot has all it needs in the ${name}.`);
    return (channel.postable ? warning : problem)(
      `The bot lacks ${channel.lacks.join(", ")} in the ${name}.`,
      "Under Edit Channel, Permissions, allow these for the bot's role.",
    );
  };
  const announce = "Type /server announce in the channel that should get the news.";
  return [
    chosen.announce
      ? check(chosen.announce.channel, "announcement channel", announce)
      : warning("No channel gets announcements.", announce),
    ...chosen.gameChannels.map((id) =>
      check(id, "game channel", "Choose again with /admin channels."),
    ),
  ];
}

async function checkRoles(
  engine: Engine,
  { subject, server, realm }: { subject: string; server: string; realm: string },
  { roles, seesEveryChannel }: Survey,
  { staffRole }: Choices,
): Promise<Finding[]> {
  const { ok, warning, problem } = about(subject);
  const t = translatorOf({ engine, content: await engine.content(realm), locale: "en" });
  const { data } = await engine.call(listRewards, {}, { realm, caller: SYSTEM });
  const findings = data
    .filter((reward) => reward.server === server)
    .map(({ role, name, trouble }) => {
      const found = roles.find(({ id }) => id === role);
      // Discord tells that two-factor sign-in is missing only when a role is given.
      const cause = found ? (found.obstacle ?? (trouble === "two_factor" && trouble)) : "role_gone";
      if (!cause) return ok(`The bot can give the role ${quote(name)}.`);
      const fix = t.say("refusal.role_obstacle", { cause });
      return problem(`The bot cannot give the role ${quote(name)}.`, fix);
    });
  if (findings.length > 0 && !seesEveryChannel) {
    const detail =
      "Channels that are hidden from the bot could not be checked for a reward role's powers.";
    findings.push(warning(detail, "Look at the permissions of each private channel yourself."));
  }
  if (staffRole === undefined || roles.some(({ id }) => id === staffRole)) return findings;
  const fix = "Choose another with /admin staff-role.";
  return [...findings, warning("The role that counts as staff was deleted.", fix)];
}

async function checkServer(
  engine: Engine,
  api: RestApi,
  { server, binding, link }: { server: string; binding?: Binding; link: string },
): Promise<Finding[]> {
  const invite = `Invite the bot again with ${link}`;
  const survey = await api.survey(server);
  if (!survey) {
    const detail = "It is bound to a realm, but the bot is not in it.";
    return [about(`Discord server ${server}`).warning(detail, invite)];
  }
  const subject = `Discord server ${quote(survey.name)} (${server})`;
  const { ok, warning } = about(subject);
  const rights =
    survey.lacks.length === 0
      ? ok("The bot has the permissions that it needs.")
      : warning(`The bot's roles lack ${survey.lacks.join(", ")}.`, invite);
  if (!binding) return [rights, ok("It gets its realm when the bot next runs.")];

  const { realm, trusted } = binding;
  const chosen = await engine.call(readChoices, { server }, { realm, caller: SYSTEM });
  const staff = trusted
    ? ok(`It plays in the realm ${realm}, and its managers are staff there.`)
    : warning(
        `It plays in the realm ${realm}, and its managers are not staff there.`,
        `If they should be, run: guildhall realms bind ${server} --realm ${realm} --trust`,
      );
  const hidden = new Set<string>();
  const { announce, gameChannels } = chosen;
  for (const id of announce ? [announce.channel, ...gameChannels] : gameChannels) {
    if (survey.channels.some((channel) => channel.id === id)) continue;
    const place = await api.channelHolding(id);
    if (place?.hidden) hidden.add(id);
    // A thread is not among a server's channels, and has the permissions of the one that holds it.
    else if (place?.parent && id === announce?.channel) {
      chosen.announce = { ...announce, channel: place.parent };
    }
  }
  return [
    staff,
    rights,
    ...checkChannels(subject, survey, chosen, hidden),
    ...(await checkRoles(engine, { subject, server, realm }, survey, chosen)),
  ];
}

/** Checks the token, the intents, and each server's permissions, channels and role order. */
export async function checkDiscord(engine: Engine, options: DoctorOptions): Promise<Finding[]> {
  const api = new RestApi(options);
  const findings: Finding[] = [];
  try {
    const application = await api.application();
    findings.push(
      about("Discord token").ok(`It signs in as ${quote((await api.user()).username)}.`),
    );
    findings.push(...checkIntents(application, options.dotCommands));

    if (application.isPublic) {
      const detail =
        "Anyone can add the bot to a server, and then runs a realm of their own on this Guildhall.";
      const fix = `Unless you want that: at ${PORTAL}, set Install Link to None under Installation, and turn off Public Bot under Bot.`;
      findings.push(about("Discord application").warning(detail, fix));
    }

    const bindings = await bindingsOf(engine);
    const joined = (await api.servers()).map(({ id }) => id);
    const link = inviteLink(application.id);
    if (joined.length === 0) {
      const fix = `Invite it with ${link}`;
      findings.push(about("Discord servers").warning("The bot is in no server.", fix));
    }
    for (const server of new Set([...joined, ...bindings.keys()])) {
      const binding = bindings.get(server);
      findings.push(...(await checkServer(engine, api, { server, binding, link })));
    }
  } catch (error) {
    const subject = findings.length === 0 ? "Discord token" : "Discord";
    findings.push(about(subject).problem("Discord could not be checked.", adviceOn(error)));
  }
  return findings;
}
