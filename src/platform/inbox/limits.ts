import { DAY } from "guildhall/sdk";

/** The most messages from features in one inbox. */
export const MESSAGE_LIMIT = 100;
/** How long a message with nothing left to claim is shown. */
export const NOTE_LASTS = 30 * DAY;

/** The most mail by name that waits for one player. */
export const NAMED_MAIL_LIMIT = 100;
/** The most mail to everyone that is open at once. */
export const BROADCAST_LIMIT = 50;
export const RECIPIENT_LIMIT = 1000;
export const TEXT_LIMIT = 500;
export const MAIL_LASTS = 30 * DAY;
export const MAIL_LASTS_AT_MOST = 365 * DAY;
/** How long after its end staff can still look a mail up. */
export const RECORD_LASTS = 90 * DAY;
