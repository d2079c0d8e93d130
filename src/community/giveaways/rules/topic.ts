export const topicOf = (giveaway: number): string => `giveaway:${giveaway}`;
