import { command, z, type Chat, type FeatureDefinition, type Command } from "guildhall/sdk";
import type { CommandContext, DocumentType, Draft, Operation } from "guildhall/sdk";
import type { QueryContext, Text } from "guildhall/sdk";
import { ownLimits } from "./cookies/index.ts";
import { auditRounds } from "./audit.ts";
import { gameContent, type Branding } from "./content.ts";
import { gameCommand } from "./chat/command.ts";
import type { BetOption, Lobby, TypedBets } from "./chat/menu.ts";
import { lastRounds, placeWager, type RoundRequest, type Table } from "./rounds.ts";
import type { Facts } from "./rules/wagers.ts";

export const Wager = z.strictObject({
  wager: z.int().positive(),
  after: z
    .int()
    .nonnegative()
    .optional()
    .describe("The player's last round in this game, or 0. Any other gets `stale_turn`."),
});

/** What every game's result has. */
export const Played = z.object({
  round: z.int(),
  wager: z.int(),
  payout: z.int().describe("All that comes back, stake included."),
});

const Replay = z.strictObject({ round: z.int().describe("The last round, which is run back.") });

type WagerSchema = z.ZodObject & z.ZodType<z.output<typeof Wager> & { bet?: string }>;

/** What is a game's own. Wagers, chains, stats, menus and routes are the Saucer's. */
export interface Game<Id extends string, Input, Result extends z.ZodType, Operations>
  extends
    Table,
    Branding,
    Pick<FeatureDefinition, "content" | "settings" | "chat" | "announcers">,
    Pick<FeatureDefinition, "simulate" | "demo"> {
  readonly id: Id;
  readonly name: Text;
  readonly emoji: string;
  readonly strings?: Partial<FeatureDefinition["strings"]>;
  /** Its prebuilt page module. */
  readonly web?: URL;
  readonly aliases?: readonly string[];
  /** `Wager`, extended with `bet` when the game has bets. */
  readonly input: Input;
  readonly result: Result;
  readonly bets?: readonly BetOption[];
  /** More bets than buttons have room for. One button asks for any of them. */
  readonly typedBets?: TypedBets;
  /** Documents under the player's id, which load with each wager and go with the player. */
  readonly documents?: readonly DocumentType[];
  readonly operations: Operations;
  /** Those of `operations` that begin a round, and so are refused while the game is off. */
  readonly entryPoints?: readonly Operation[];
  /** Plays a wager that is already in the vault, and ends with `settleRound` or `holdRound`. */
  play(ctx: CommandContext, facts: Facts): Promise<z.input<Result>>;
  /** Draws a round. A settled one gets its outcome, the balance and the wager buttons added. */
  show(chat: Chat, round: z.output<Result>): Draft;
  /** Draws the player's open round, in a game whose rounds stay open. */
  resume?(chat: Chat): Promise<Draft>;
  /** For the audit, in such a game: whether its own documents show a player's round as open. */
  isOpen?(ctx: QueryContext, player: string): Promise<boolean>;
  odds(chat: Chat): Promise<Draft> | Draft;
}

type GameFeature<Operations> = Omit<FeatureDefinition, "operations"> & {
  lobby: Lobby;
  web?: URL;
  operations: Operations;
};

/** Makes a game a feature, which the hub finds wherever it was loaded from. */
export function defineGame<
  const Id extends string,
  Input extends WagerSchema,
  Result extends z.ZodType<z.output<typeof Played>>,
  const Operations extends readonly Operation[],
>(
  given: Game<Id, Input, Result, Operations>,
): GameFeature<
  readonly [
    Command<Input, Result, `POST /v1/players/{id}/${Id}`>,
    Command<typeof Replay, Result, `POST /v1/players/{id}/${Id}/replays`>,
    ...Operations,
  ]
> {
  // English stands in for a language that a name lacks.
  const filled = ({ en, fa }: Text): Text => ({ en, fa: fa ?? en });
  const bets = given.bets?.map((bet) => ({ ...bet, name: filled(bet.name) }));
  const game = { ...given, name: filled(given.name), round: filled(given.round), bets };
  const { id, name, result, documents = [] } = game;
  const shared = { access: "self", uses: [lastRounds, ownLimits, ...documents], result } as const;
  const play = async (ctx: CommandContext, order: RoundRequest): Promise<z.input<Result>> =>
    game.play(ctx, await placeWager(ctx, game, order));

  const wager = command({
    ...shared,
    name: `play_${id}`,
    summary: `Plays a round of ${name.en}.`,
    route: `POST /v1/players/{id}/${id}`,
    input: game.input,
    run: (ctx, { wager, after, bet = "" }) => play(ctx, { wager, after, bet }),
  });
  const replay = command({
    ...shared,
    name: `replay_${id}`,
    summary: `Runs it back: repeats the opening wager and bet of the last round of ${name.en}.`,
    route: `POST /v1/players/{id}/${id}/replays`,
    input: Replay,
    run: (ctx, { round }) => play(ctx, { replay: round }),
  });

  const lobby: Lobby = { ...game, wager, replay };
  return {
    id,
    game: true,
    needs: ["saucer"],
    lobby,
    content: gameContent(game, game.content),
    settings: game.settings,
    strings: {
      en: { [`feature.${id}`]: name.en, ...game.strings?.en },
      fa: { [`feature.${id}`]: name.fa, ...game.strings?.fa },
    },
    documents,
    privacy: {
      handled: documents,
      async collect(ctx) {
        // An open round may hold what its player must not see yet.
        if ((await ctx.get(lastRounds, ctx.player))?.[id]?.held) return {};
        const own = documents.map(async (type) => [type.kind, await ctx.get(type, ctx.player)]);
        return Object.fromEntries(await Promise.all(own)) as Record<string, unknown>;
      },
      erase: (ctx) => documents.forEach((type) => ctx.remove(type, ctx.player)),
    },
    operations: [wager, replay, ...game.operations],
    allowedWhenDisabled: game.operations.filter((each) => !game.entryPoints?.includes(each)),
    chat: [gameCommand(lobby), ...(game.chat ?? [])],
    announcers: game.announcers,
    simulate: game.simulate,
    demo: game.demo,
    web: game.web,
    audit: (ctx) => auditRounds(ctx, id, game.isOpen?.bind(game)),
  };
}
