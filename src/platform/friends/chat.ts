import { chatCommand, layout, messenger, paging, param } from "guildhall/sdk";
import type { Chat, ChatCommand, Draft, MenuOption } from "guildhall/sdk";
import { readCode } from "./codes.ts";
import { addFriend, blockPlayer, removeFriend, unblockPlayer } from "./friendships.ts";
import type { FriendNews } from "./friendships.ts";
import { listBlocked, listFriends, listRequests } from "./lists.ts";
import type { Person } from "./schemas.ts";

const LOOK = { icon: "three-friends", color: "#ff7ac2" };

/** The code tells namesakes apart. */
const labelOf = ({ name, code }: Person): string =>
  code ? `${layout.clip(name, 60)} (${code})` : layout.clip(name);

const optionsFor = (people: Person[], action: string): MenuOption[] =>
  people.map((person) => ({ label: labelOf(person), command: `friends ${action} ${person.id}` }));

const list = chatCommand({
  name: "friends",
  aliases: ["friend", "دوستان"],
  private: true,
  params: { page: param.optional(param.wholeNumber()) },
  async run(chat, { page }) {
    const { t } = chat;
    const { code } = await chat.call(readCode, {});
    const friends = await paging.allRows((cursor) => chat.call(listFriends, { cursor }));
    const requests = await paging.allRows((cursor) => chat.call(listRequests, { cursor }));
    const { data: blocked } = await chat.call(listBlocked, { limit: 25 });
    const received = requests.filter(({ relation }) => relation === "received");
    const onlineFirst = friends.toSorted((a, b) => Number(b.online) - Number(a.online));
    const { rows, buttons, footer } = layout.pageThrough(chat, onlineFirst, {
      command: "friends",
      page,
    });
    const lines = rows.map(({ name, level, online }) =>
      t.say("friend_list.row", { player: name, level, online: String(online) }),
    );
    const counts = { received: received.length, sent: requests.length - received.length };
    const isOff = chat.content.closed.has("friends");
    if (isOff) lines.unshift(t.say("refusal.feature_off"));
    return {
      ...LOOK,
      title: t.say("feature.friends"),
      text: lines.join("\n") || t.say("friend_list.empty"),
      fields: [
        { name: t.say("friend_list.code"), value: code, inline: true },
        {
          name: t.say("friend_list.requests"),
          value: t.say("friend_list.counts", counts),
          inline: true,
        },
      ],
      selects: [
        ...layout.menu(t.say("friend_list.accept"), optionsFor(isOff ? [] : received, "add")),
        ...layout.menu(t.say("friend_list.decline"), optionsFor(requests, "remove")),
        ...layout.menu(t.say("friend_list.unblock"), optionsFor(blocked, "unblock")),
      ],
      buttons,
      footer,
    };
  },
});

const outcome = ({ t }: Chat, key: string, { name }: Person): Draft => ({
  ...LOOK,
  text: t.say(`friend_list.${key}`, { player: name }),
  buttons: [[{ label: t.say("feature.friends"), command: "friends" }]],
});

type Change = typeof addFriend | typeof removeFriend | typeof blockPlayer | typeof unblockPlayer;

const changing = (word: string, change: Change, keyOf: (other: Person) => string): ChatCommand =>
  chatCommand({
    name: `friends ${word}`,
    aliases: [`friend ${word}`],
    private: true,
    params: { player: param.player() },
    async run(chat, { player }) {
      const { result } = await chat.call(change, { player: player.id });
      return outcome(chat, keyOf(result), result);
    },
  });

export const friendCommands = [
  list,
  changing("add", addFriend, ({ relation }) => (relation === "friends" ? "accepted" : "sent")),
  changing("remove", removeFriend, () => "removed"),
  changing("block", blockPlayer, () => "blocked"),
  changing("unblock", unblockPlayer, () => "unblocked"),
];

export const requestMessenger = messenger<FriendNews>({
  type: "friend_asked",
  unsolicited: true,
  screen: ({ t }, { player }) => ({
    ...LOOK,
    title: t.say("friend_list.asked", { player }),
    text: t.say("friend_list.how_to_answer"),
  }),
});
