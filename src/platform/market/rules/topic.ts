/** It changes whenever a listing goes up or comes down. */
export const MARKET_TOPIC = "market";
