// An offer can sell a role. Giving and taking it is left to the feature of the surface that has roles.
import type { CommandContext, Content, EffectContext, Price, QueryContext } from "guildhall/sdk";
import type { Offer } from "../../engine/index.ts";
import type { Receipt } from "./sales.ts";

export interface BoughtRole {
  role: string;
  name: string;
  /** It has been paid for, and is not given yet. */
  waiting: boolean;
  forGood: boolean;
  /** When a timed one that has been given ends. */
  until?: number;
}

export interface RoleSales {
  /**
   * Refuses a role that the caller may not sell. `store` runs in the command that stores the
   * offer, and without it the offer is not on sale.
   */
  approve(
    ctx: EffectContext,
    role: string,
  ): Promise<{ name: string; store(ctx: CommandContext, offer: string): Promise<void> }>;
  /** The ids of the offers that were approved, and whose role is still sold. */
  approved(ctx: QueryContext): Promise<ReadonlySet<string>>;
  /** Undefined for a player who cannot have roles. */
  bought(ctx: QueryContext): Promise<BoughtRole[] | undefined>;
  /** Takes the price, and later ends the sale with `completeSale` or `undoSale`. */
  sell(
    ctx: CommandContext,
    role: NonNullable<Offer["role"]>,
    price: Price,
    receipt: Receipt,
  ): Promise<void>;
}

export function roleSalesIn({ features }: Content): RoleSales | undefined {
  const sellers: readonly { id: string; roleSales?: RoleSales }[] = features;
  return sellers.find(({ roleSales }) => roleSales)?.roleSales;
}
