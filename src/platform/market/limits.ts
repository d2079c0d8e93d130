/** The most open listings of one player. */
export const LISTING_LIMIT = 20;
/** The most open listings of all fresh guests together. Other players share no limit. */
export const NEWCOMER_LISTINGS = 500;
/** How many of an item's last sales make its going price. */
export const RECENT_SALES = 9;
