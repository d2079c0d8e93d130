import { LRUCache } from "lru-cache";
import { answer, explain, findCommand, Screen, suggest, wordsOf } from "../chat/index.ts";
import type { ChatCommand, ChatFeature, ChatRequest, Choice } from "../chat/index.ts";
import type { Draft, Surface } from "../chat/index.ts";
import { DEFAULT_REALM, Refusal, SYSTEM } from "../engine/index.ts";
import type { Call, Engine, Locale } from "../engine/index.ts";
import { translatorOf, type Translator } from "../i18n/index.ts";
import { SHARED, type Ask } from "./controls.ts";
import type { LiveRecord } from "./live-records.ts";
import { enrol, localeOf, playerOf, userOf, type Member } from "./members.ts";
import type { WebApp } from "./options.ts";
import { OWN_COMMANDS, ownFeature, type Place } from "./own-commands.ts";
import { drawPicture } from "./pictures.ts";
import { Registry } from "./registry.ts";
import { render, type Reply } from "./render.ts";
import { Servers } from "./servers.ts";

/** One command, press or keystroke of a member. */
export interface Visit extends Place {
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

/** Turns what members do into chat requests, and screens into replies. It sends nothing itself. */
export class Desk {
  readonly engine: Engine;
  readonly servers: Servers;
  readonly registry: Registry;
  readonly #web: WebApp;
  readonly #commands: readonly Pick<ChatCommand, "name" | "aliases" | "params">[];
  /** A modal's wording has no room in a button's id. After a restart the label stands in. */
  readonly #asks = new LRUCache<string, Ask>({ max: 5000 });

  constructor(engine: Engine, web: WebApp) {
    const features: readonly ChatFeature[] = engine.contents.featuresInUse();
    this.engine = engine;
    this.servers = new Servers(engine, web);
    this.#web = web;
    this.#commands = [...features.flatMap(({ chat }) => chat ?? []), ...OWN_COMMANDS];
    this.registry = new Registry(this.#commands);
  }

  async translator(realm: string, locale?: Locale): Promise<Translator> {
    const content = await this.engine.content(realm);
    return translatorOf({ engine: this.engine, content, locale: locale ?? content.realm.locale });
  }

  /** Most messages that start with a dot are not meant for the bot. */
  isDotCommand(text: string): boolean {
    return /^\.\p{L}/u.test(text) && findCommand(this.#commands, wordsOf(text)) !== undefined;
  }

  askOf(label: string, command: string): Ask {
    return this.#asks.get(`${label}\n${command}`) ?? { label };
  }

  /** Answers a request, or explains a refusal. A fault too becomes a private reply. */
  async reply(visit: Visit, request: ChatRequest | Refusal): Promise<Reply> {
    let t = await this.translator(DEFAULT_REALM);
    try {
      const { call, surface } = await this.#admit(visit);
      t = await this.translator(call.realm, surface.privateLocale);
      if (request instanceof Refusal) throw request;
      if (visit.named.some(({ bot }) => bot)) throw new Refusal("bot_target");
      for (const member of visit.named) await enrol(this.engine, call.realm, member);
      const screen = await answer(this.engine, call, request, surface);
      return await this.#render(screen, call, t, visit.member.id);
    } catch (error) {
      if (!(error instanceof Refusal)) this.engine.onError(error);
      const draft = explain({ t }, error instanceof Refusal ? error : new Refusal("bot_fault"));
      return render(Screen.parse({ ...draft, owner: "" }), { t, owner: "", spell: this.#spell });
    }
  }

  async suggest(
    visit: Visit,
    typing: { command: string; param: string; text: string },
  ): Promise<Choice[]> {
    const { call, surface } = await this.#admit(visit);
    return suggest(this.engine, { ...call, locale: surface.privateLocale }, typing, surface);
  }

  /** Renders a screen that belongs to nobody. */
  async announcement(realm: string, draft: Draft, t?: Translator): Promise<Reply> {
    const screen = Screen.parse({ ...draft, owner: "" });
    return this.#render(screen, { realm, caller: SYSTEM }, t ?? (await this.translator(realm)), "");
  }

  /** Runs a command for a member who gets no reply, not even to a refusal. */
  async act(realm: string, member: Member, text: string): Promise<void> {
    await enrol(this.engine, realm, member);
    await answer(this.engine, ownCall(realm, playerOf(member.id)), { text }, {});
  }

  /** Draws a live screen again. When a public one ends, its last buttons are anyone's. */
  async redraw(realm: string, { player, command }: LiveRecord, alone: boolean): Promise<Reply> {
    const call = ownCall(realm, player);
    const privateLocale = alone ? await localeOf(this.engine, realm, player) : undefined;
    const screen = await answer(this.engine, call, { text: command }, { privateLocale });
    const t = await this.translator(realm, privateLocale);
    return this.#render(screen, call, t, (alone && userOf(player)) || "");
  }

  readonly #spell = (text: string): string => this.registry.respell(text);

  async #admit(visit: Visit): Promise<{ call: Call; surface: Surface }> {
    const { engine, servers } = this;
    const realm = await servers.realmOf(visit.server);
    const player = playerOf(visit.member.id);
    return {
      call: { ...ownCall(realm, player), key: `discord:${visit.id}` },
      surface: {
        privateLocale: await enrol(engine, realm, visit.member),
        feature: ownFeature({ ...visit, engine, servers, web: this.#web }),
      },
    };
  }

  async #render(screen: Screen, call: Call, t: Translator, owner: string): Promise<Reply> {
    for (const { label, command, ask } of screen.buttons.flat()) {
      if (ask) this.#asks.set(`${label}\n${command}`, ask);
    }
    // The command has happened by now, so its screen is shown even without its picture.
    const picture =
      screen.image &&
      (await drawPicture(this.engine, call, screen.image.path).catch(
        (error: unknown) => void this.engine.onError(error),
      ));
    const { realm, player } = call;
    const live =
      screen.live && player
        ? { ...screen.live, reactions: screen.reactions, realm, player }
        : undefined;
    const presser = live && !screen.private ? SHARED : owner;
    return { ...render(screen, { t, owner: presser, picture, spell: this.#spell }), live };
  }
}
