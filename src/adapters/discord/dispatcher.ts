import { LRUCache } from "lru-cache";
import { documentsOf, playerOfUser, userOfPlayer } from "../../chat/index.ts";
import {
  answer,
  completions,
  explain,
  findCommand,
  Screen,
  suggest,
  wordsOf,
} from "../../chat/index.ts";
import { findRoles, rolesIn } from "../../chat/index.ts";
import type { ChatCommand, ChatFeature, ChatRequest, Choice } from "../../chat/index.ts";
import type { Draft, Surface, Typing } from "../../chat/index.ts";
import { DEFAULT_REALM, MINUTE, Refusal, SYSTEM } from "../../engine/index.ts";
import type { Call, Engine, Locale } from "../../engine/index.ts";
import { translatorOf, type Translator } from "../../i18n/index.ts";
import type { RestApi } from "./api.ts";
import { SHARED, type Ask } from "./controls.ts";
import type { LiveRecord } from "./live-records.ts";
import { enrol, localeOf, type Member } from "./members.ts";
import type { WebApp } from "./options.ts";
import type { Place } from "./own-command.ts";
import { OWN_COMMANDS, ownFeature, registryOf } from "./own-commands.ts";
import { picturesOf } from "./pictures.ts";
import type { Membership } from "./port.ts";
import { Registry, type Declared } from "./registry.ts";
import { render, type RenderOptions, type Reply } from "./render.ts";
import { isOwedRoles, queueOwedRoles } from "./roles/earning.ts";
import { Servers } from "./servers.ts";
import { readChoices, type Choices } from "./staff/choices.ts";
import { guardOf } from "./staff/guard.ts";
import { holdersOf } from "./staff/holders.ts";
import { isServerStaff, rankOf } from "./staff/rank.ts";

/** One command, press or keystroke of a member. */
export interface InteractionContext extends Place {
  /** Discord's id of the interaction or message. A repeat under it changes nothing. */
  id: string;
  member: Member;
  /** The members whom it names. */
  named: Member[];
}

const ownCall = (realm: string, player: string): Call => ({
  realm,
  player,
  caller: { kind: "player", id: player },
});

interface KnownCommands {
  features: readonly ChatFeature[];
  all: readonly Pick<ChatCommand, "name" | "aliases" | "params" | "staff" | "private">[];
  registry: Registry;
}

/** Turns what members do into chat requests, and screens into replies. It sends nothing itself. */
export class Dispatcher {
  readonly engine: Engine;
  readonly api: RestApi;
  readonly servers: Servers;
  readonly #web: WebApp;
  #known: KnownCommands | undefined;
  /**
   * A modal's text does not fit in a button's id, so it is kept here. After a restart the label is
   * used.
   */
  readonly #asks = new LRUCache<string, Ask>({ max: 5000 });

  /** Once they are known, no reply waits for Discord to say who owns the application. */
  readonly #operators = new LRUCache<"all", string[]>({
    max: 1,
    ttl: MINUTE,
    allowStale: true,
    noDeleteOnFetchRejection: true,
    fetchMethod: async () => (await this.api.application()).operators,
  });

  constructor(engine: Engine, api: RestApi, web: WebApp) {
    this.engine = engine;
    this.api = api;
    this.servers = new Servers(engine, web);
    this.#web = web;
  }

  /** Any command answers, registered or not. Only a renamed one has to be looked up by realm. */
  async slashCommand(server: string, path: string): Promise<Declared | undefined> {
    const known = this.#commands().registry.find(path);
    return (
      known ?? (await this.#registryIn((await this.servers.bindingOf(server)).realm)).find(path)
    );
  }

  async #registryIn(realm: string): Promise<Registry> {
    return registryOf(await this.engine.content(realm));
  }

  /** They grow when this process first sees a realm that runs another feature. */
  #commands(): KnownCommands {
    const features: readonly ChatFeature[] = this.engine.contents.featuresInUse();
    if (this.#known?.features === features) return this.#known;
    const all = [...features.flatMap(({ chat }) => chat ?? []), ...OWN_COMMANDS];
    return (this.#known = { features, all, registry: new Registry(all) });
  }

  async translator(realm: string, locale?: Locale): Promise<Translator> {
    const content = await this.engine.content(realm);
    return translatorOf({ engine: this.engine, content, locale: locale ?? content.realm.locale });
  }

  /** Most messages that start with a dot are not meant for the bot. */
  dotCommandIn(
    text: string,
  ): Pick<ChatCommand, "params" | "secretInput" | "staff" | "private"> | undefined {
    return /^\.\p{L}/u.test(text)
      ? findCommand(this.#commands().all, wordsOf(text))?.command
      : undefined;
  }

  askOf(label: string, command: string): Ask {
    return this.#asks.get(`${label}\n${command}`) ?? { label };
  }

  /** Answers a request, or explains a refusal. A fault too becomes a private reply. */
  async reply(context: InteractionContext, request: ChatRequest | Refusal): Promise<Reply> {
    let t = await this.translator(DEFAULT_REALM);
    try {
      const { call, surface, chosen } = await this.#admit(context);
      t = await this.translator(call.realm, surface.privateLocale);
      await this.#queueOwed(call.realm, context.server, context.member.id, context);
      if (request instanceof Refusal) throw request;
      if (context.named.some(({ bot }) => bot)) throw new Refusal("bot_target");
      for (const member of context.named) await enrol(this.engine, call.realm, member);
      const isDotted = "text" in request && request.text.startsWith(".");
      const registry = await this.#registryIn(call.realm);
      const slashUsageOf = isDotted ? undefined : registry.usageOf.bind(registry);
      const asked = await this.#withOwnersPlayer(call.realm, request);
      const screen = await answer(this.engine, call, asked, { ...surface, slashUsageOf });
      const channels = screen.refusal?.code === "wrong_channel" ? chosen.gameChannels : [];
      return await this.#render(screen, call, t, context.member.id, {
        asker: context.member,
        channels,
        ...(isDotted && { spell: String }),
        canMention: (role) => (role?.server ?? context.server) === context.server,
      });
    } catch (error) {
      if (!(error instanceof Refusal)) this.engine.onError(error);
      const draft = explain({ t }, error instanceof Refusal ? error : new Refusal("bot_fault"));
      return render(Screen.parse({ ...draft, owner: "" }), { t, owner: "", spell: String });
    }
  }

  async suggest(context: InteractionContext, typing: Typing): Promise<Choice[]> {
    const { call, surface } = await this.#admit(context);
    return suggest(this.engine, { ...call, locale: surface.privateLocale }, typing, surface);
  }

  /** Whole commands, for `/more`. */
  async complete(context: InteractionContext, typed: string): Promise<Choice[]> {
    const { call, surface } = await this.#admit(context);
    const own = { ...call, locale: surface.privateLocale };
    const found = await completions(this.engine, own, typed, surface);
    // Discord sends a picked choice in place of what was typed, so that stays on offer.
    const asTyped = typed.includes(" ") ? [{ value: typed, label: typed }] : [];
    const offers = found.map(({ text, label, description }) => ({
      value: text.slice(1).trim(),
      label: `${label.slice(1)} · ${description}`,
    }));
    return [...asTyped, ...offers];
  }

  /** Someone who joins a server gets the roles that they earned elsewhere, or had before. */
  async greet(server: string, user: string, membership: Membership): Promise<void> {
    const { realm } = await this.servers.bindingOf(server);
    await this.#queueOwed(realm, server, user, membership).catch((error: unknown) => {
      if (!(error instanceof Refusal && error.code === "unknown_player")) throw error;
    });
  }

  /** Renders a screen that belongs to nobody. */
  async announcement(realm: string, draft: Draft, t?: Translator): Promise<Reply> {
    const screen = Screen.parse({ ...draft, owner: "" });
    return this.#render(screen, { realm, caller: SYSTEM }, t ?? (await this.translator(realm)), "");
  }

  /** Runs a command for a member who gets no reply, not even to a refusal. */
  async act(realm: string, member: Member, text: string): Promise<void> {
    const { player } = await enrol(this.engine, realm, member, { usesBot: true });
    await answer(this.engine, ownCall(realm, player), { text }, {});
  }

  /** Draws a live screen again. When a public one ends, its last buttons are anyone's. */
  async redraw(realm: string, { player, command }: LiveRecord, alone: boolean): Promise<Reply> {
    const call = ownCall(realm, player);
    const privateLocale = alone ? await localeOf(this.engine, realm, player) : undefined;
    const screen = await answer(this.engine, call, { text: command }, { privateLocale });
    const t = await this.translator(realm, privateLocale);
    const user = alone && (await userOfPlayer(documentsOf(this.engine, realm), player));
    return this.#render(screen, call, t, user || "");
  }

  /** Rights are worked out anew for every command, press and keystroke. */
  async #admit(
    context: InteractionContext,
  ): Promise<{ call: Call; surface: Surface; chosen: Choices }> {
    const { engine, api, servers } = this;
    const { server, member } = context;
    const binding = await servers.bindingOf(server);
    const { realm } = binding;
    const chosen = await engine.call(readChoices, { server }, { realm, caller: SYSTEM });
    const operator =
      isServerStaff(context, chosen.staffRole) && (await this.#isOperator(member.id));
    const rank = rankOf(server, binding, { ...context, operator }, chosen.staffRole);
    const { player, locale } = await enrol(engine, realm, member, { usesBot: true });
    const scene = { ...context, engine, api, servers, web: this.#web, chosen, operator, rank };
    return {
      chosen,
      call: {
        realm,
        player,
        caller: { kind: "player", id: player, role: rank },
        key: `discord:${context.id}`,
      },
      surface: {
        privateLocale: locale,
        feature: ownFeature(scene),
        guard: guardOf(scene),
        holdersOf: (role) => holdersOf(scene, role),
      },
    };
  }

  /** A button names its owner by their user id. */
  async #withOwnersPlayer(realm: string, request: ChatRequest): Promise<ChatRequest> {
    if (!("text" in request) || request.owner === undefined) return request;
    return {
      ...request,
      owner: await playerOfUser(documentsOf(this.engine, realm), request.owner),
    };
  }

  async #isOperator(user: string): Promise<boolean> {
    const operators = await this.#operators.fetch("all").catch(() => undefined);
    return operators?.includes(user) ?? false;
  }

  async #queueOwed(
    realm: string,
    server: string,
    user: string,
    { roles, joinedAt }: Membership,
  ): Promise<void> {
    const player = await playerOfUser(documentsOf(this.engine, realm), user);
    const call = { realm, caller: SYSTEM, player };
    const presence = { server, roles, joinedAt };
    if (await this.engine.call(isOwedRoles, presence, call)) {
      await this.engine.call(queueOwedRoles, presence, call);
    }
  }

  async #render(
    screen: Screen,
    call: Call,
    t: Translator,
    owner: string,
    {
      asker,
      ...place
    }: Partial<Pick<RenderOptions, "channels" | "canMention" | "spell">> & { asker?: Member } = {},
  ): Promise<Reply> {
    for (const { label, command, ask } of screen.buttons.flat()) {
      if (ask) this.#asks.set(`${label}\n${command}`, ask);
    }
    const pictures = await picturesOf(this.engine, call, screen, asker);
    const { realm, player } = call;
    const live =
      screen.live && player
        ? { ...screen.live, reactions: screen.reactions, realm, player }
        : undefined;
    const presser = live && !screen.private ? SHARED : owner;
    const ids = rolesIn(screen);
    const roles =
      ids.length > 0
        ? await this.engine.call(findRoles, { ids }, { realm, caller: SYSTEM })
        : undefined;
    const registry = await this.#registryIn(realm);
    const spell = registry.respell.bind(registry);
    const options = { spell, ...place, ...pictures, t, owner: presser, roles };
    return { ...render(screen, options), live };
  }
}
