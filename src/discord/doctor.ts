// Discord's part of `guildhall doctor`. It uses only the REST API, so it is safe beside a running bot.
import { SYSTEM, type Engine } from "../engine/index.ts";
import { translatorOf } from "../i18n/index.ts";
import { RestApi } from "./api.ts";
import { bindingsOf, type Binding } from "./bindings.ts";
import type { BotOptions } from "./options.ts";
import type { Application, Survey } from "./port.ts";
import { listRewards } from "./roles/managing.ts";
import { readChoices, type Choices } from "./staff/choices.ts";
import { adviceOn, inviteLink, PORTAL } from "./troubles.ts";

export interface Finding {
  status: "ok" | "warning" | "problem";
  subject: string;
  detail: string;
  fix?: string;
}

export type DoctorOptions = Partial<Pick<BotOptions, "token" | "api" | "dotCommands">>;

const ok = (subject: string, detail: string): Finding => ({ status: "ok", subject, detail });
const fault =
  (status: Finding["status"]) =>
  (subject: string, detail: string, fix: string): Finding => ({ status, subject, detail, fix });
const warning = fault("warning");
const problem = fault("problem");

/** A name from Discord, kept from moving a terminal's cursor. */
const quote = (name: string): string => `"${name.replace(/\p{Cc}/gu, " ")}"`;
const turnOn = (intent: string): string =>
  `At ${PORTAL}, open your application, choose Bot, and turn on ${intent} Intent.`;

function checkIntents({ intents }: Application, dotCommands = false): Finding[] {
  const subject = "Discord intents";
  const content = intents.messageContent
    ? ok(subject, "Message Content is on, as dot commands need.")
    : problem(
        subject,
        "Dot commands are on and Message Content is off, so the bot cannot sign in.",
        `${turnOn("Message Content")} Or unset GUILDHALL_DISCORD_DOT_COMMANDS.`,
      );
  const members = intents.members
    ? ok(subject, "Server Members is on.")
    : ok(subject, "Server Members is off. Only paying everyone in a role needs it.");
  return dotCommands ? [content, members] : [members];
}

function checkChannels(subject: string, { channels }: Survey, chosen: Choices): Finding[] {
  const check = (id: string, use: string, choose: string): Finding => {
    const channel = channels.find((each) => each.id === id);
    if (!channel)
      return problem(subject, `The ${use} ${id} is gone, or hidden from the bot.`, choose);
    const name = `${use} ${quote(channel.name)}`;
    if (channel.lacks.length === 0) return ok(subject, `The bot has all it needs in the ${name}.`);
    return (channel.postable ? warning : problem)(
      subject,
      `The bot lacks ${channel.lacks.join(", ")} in the ${name}.`,
      "Under Edit Channel, Permissions, allow these for the bot's role.",
    );
  };
  const announce = "Type /server announce in the channel that should get the news.";
  return [
    chosen.announce
      ? check(chosen.announce.channel, "announcement channel", announce)
      : warning(subject, "No channel gets announcements.", announce),
    ...chosen.gameChannels.map((id) =>
      check(id, "game channel", "Choose again with /admin channels."),
    ),
  ];
}

async function checkRoles(
  engine: Engine,
  { subject, server, realm }: { subject: string; server: string; realm: string },
  { roles }: Survey,
  { staffRole }: Choices,
): Promise<Finding[]> {
  const t = translatorOf({ engine, content: await engine.content(realm), locale: "en" });
  const { data } = await engine.call(listRewards, {}, { realm, caller: SYSTEM });
  const findings = data
    .filter((reward) => reward.server === server)
    .map(({ role, name }) => {
      const found = roles.find(({ id }) => id === role);
      const cause = found ? found.obstacle : "role_gone";
      if (!cause) return ok(subject, `The bot can give the role ${quote(name)}.`);
      const fix = t.say("refusal.role_obstacle", { cause });
      return problem(subject, `The bot cannot give the role ${quote(name)}.`, fix);
    });
  if (staffRole === undefined || roles.some(({ id }) => id === staffRole)) return findings;
  const fix = "Choose another with /admin staff-role.";
  return [...findings, warning(subject, "The role that counts as staff was deleted.", fix)];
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
    return [warning(`Discord server ${server}`, detail, invite)];
  }
  const subject = `Discord server ${quote(survey.name)} (${server})`;
  const rights =
    survey.lacks.length === 0
      ? ok(subject, "The bot has the permissions that it needs.")
      : warning(subject, `The bot's roles lack ${survey.lacks.join(", ")}.`, invite);
  if (!binding) return [rights, ok(subject, "It gets its realm when the bot next runs.")];

  const { realm, trusted } = binding;
  const chosen = await engine.call(readChoices, { server }, { realm, caller: SYSTEM });
  const staff = trusted
    ? ok(subject, `It plays in the realm ${realm}, and its managers are staff there.`)
    : warning(
        subject,
        `It plays in the realm ${realm}, and its managers are not staff there.`,
        `If they should be, run: guildhall realms bind ${server} --realm ${realm} --trust`,
      );
  // A thread is not among a server's channels, and has the permissions of the one that holds it.
  const { announce } = chosen;
  if (announce && !survey.channels.some(({ id }) => id === announce.channel)) {
    const parent = (await api.channelHolding(announce.channel))?.parent;
    if (parent) chosen.announce = { ...announce, channel: parent };
  }
  return [
    staff,
    rights,
    ...checkChannels(subject, survey, chosen),
    ...(await checkRoles(engine, { subject, server, realm }, survey, chosen)),
  ];
}

/** Checks the token, the intents, and each server's permissions, channels and role order. */
export async function checkDiscord(engine: Engine, options: DoctorOptions): Promise<Finding[]> {
  const { token } = options;
  if (token === undefined) return [ok("Discord", "DISCORD_TOKEN is not set, so no bot runs.")];
  const api = new RestApi({ token, api: options.api });
  const findings: Finding[] = [];
  try {
    const application = await api.application();
    findings.push(ok("Discord token", `It signs in as ${quote((await api.user()).username)}.`));
    findings.push(...checkIntents(application, options.dotCommands));

    if (application.isPublic) {
      const detail =
        "Anyone can add the bot to a server, and then runs a realm of their own on this Guildhall.";
      const fix = `Unless you want that: at ${PORTAL}, set Install Link to None under Installation, and turn off Public Bot under Bot.`;
      findings.push(warning("Discord application", detail, fix));
    }

    const bindings = await bindingsOf(engine);
    const joined = (await api.servers()).map(({ id }) => id);
    const link = inviteLink(application.id);
    if (joined.length === 0) {
      const fix = `Invite it with ${link}`;
      findings.push(warning("Discord servers", "The bot is in no server.", fix));
    }
    for (const server of new Set([...joined, ...bindings.keys()])) {
      const binding = bindings.get(server);
      findings.push(...(await checkServer(engine, api, { server, binding, link })));
    }
  } catch (error) {
    const subject = findings.length === 0 ? "Discord token" : "Discord";
    findings.push(problem(subject, "Discord could not be checked.", adviceOn(error)));
  }
  return findings;
}
