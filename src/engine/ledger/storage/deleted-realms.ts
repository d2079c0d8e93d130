import { hash } from "node:crypto";

/**
 * The install record that outlives a deleted realm. It holds the id from which a new realm of that
 * name starts counting, so that no token, cache or cursor of the old one fits the new.
 */
export const deletedRealmKey = (realm: string): string => `deleted_realm:${hash("sha256", realm)}`;
