// What other features' pages may import.
export { AchievementCard } from "./cards.tsx";
