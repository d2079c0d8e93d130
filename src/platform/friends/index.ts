import { defineFeature } from "guildhall/sdk";
import { friendCodeOwners, friendCodes } from "../../chat/index.ts";
import { friendCommands, requestMessenger } from "./chat.ts";
import { assignCode, readCode } from "./codes.ts";
import { demo } from "./demo.ts";
import { addFriend, blockPlayer, removeFriend, unblockPlayer } from "./friendships.ts";
import type { FriendNews } from "./friendships.ts";
import { dismissInvitation, invite, readAlerts } from "./invitations.ts";
import { listBlocked, listFriends, listRequests, readFriendsBoard } from "./lists.ts";
import { readRelation, searchPlayers } from "./lists.ts";
import { privacy } from "./privacy.ts";
import { friendSettings } from "./settings.ts";
import { circles } from "./state.ts";
import { strings } from "./strings.ts";

export { hasBlocked } from "./state.ts";

declare module "guildhall/sdk" {
  interface Notices {
    friends_changed: Record<string, never>;
    friend_asked: FriendNews;
    friend_accepted: FriendNews;
    friend_invited: FriendNews & { game: string; place: string };
  }
}

export const friends = defineFeature({
  id: "friends",
  needs: ["leaderboards", "portraits"],
  settings: friendSettings,
  strings,
  documents: [circles, friendCodes, friendCodeOwners],
  privacy,
  innerCommands: [assignCode],
  operations: [
    ...([listFriends, listRequests, readRelation, addFriend, removeFriend] as const),
    ...([listBlocked, blockPlayer, unblockPlayer] as const),
    ...([readCode, searchPlayers, readFriendsBoard] as const),
    ...([readAlerts, invite, dismissInvitation] as const),
  ],
  allowedWhenDisabled: [removeFriend, blockPlayer, unblockPlayer, dismissInvitation],
  chat: friendCommands,
  messengers: [requestMessenger],
  demo,
});
