using System;
using System.Collections.Generic;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Guildhall
{
    /// <summary>A message from the socket, such as <c>balances</c> or <c>achievement_unlocked</c>.</summary>
    [Preserve]
    public sealed class Notice
    {
        static readonly Dictionary<string, Type> Classes = new Dictionary<string, Type>
        {
            { "balances", typeof(Notices.Balances) },
            { "level_reached", typeof(Notices.LevelReached) },
            { "quest_done", typeof(Notices.QuestDone) },
            { "achievement_unlocked", typeof(Notices.AchievementUnlocked) },
            { "prize_won", typeof(Notices.PrizeWon) },
            { "sale_started", typeof(Notices.SaleStarted) },
            { "listing_ended", typeof(Notices.ListingEnded) },
            { "order_changed", typeof(Notices.OrderChanged) },
            { "friend_asked", typeof(Notices.FriendAsked) },
            { "friend_accepted", typeof(Notices.FriendAccepted) },
            { "friend_invited", typeof(Notices.FriendInvited) },
            { "friends_changed", typeof(Notices.FriendsChanged) },
            { "inbox_changed", typeof(Notices.InboxChanged) },
            { "content_changed", typeof(Notices.ContentChanged) },
        };

        [Preserve, JsonProperty("type")] public string Type;
        [Preserve, JsonProperty("data")] public JToken Data;

        /// <summary>The data as a class of <c>Guildhall.Notices</c>, or null if its type has none.</summary>
        [JsonIgnore]
        public object Body => Classes.ContainsKey(Type) ? Json.Convert(Data, Classes[Type]) : null;
    }
}

namespace Guildhall.Notices
{
    /// <summary>The player's new balances, by currency.</summary>
    [Preserve] public sealed class Balances : Dictionary<string, long> { }

    [Preserve] public sealed class LevelReached
    {
        [Preserve, JsonProperty("level")] public long Level;
    }

    [Preserve] public sealed class QuestDone
    {
        [Preserve, JsonProperty("quest")] public string Quest;
    }

    /// <summary>Anyone's in the realm. <c>More</c> counts those left out.</summary>
    [Preserve] public sealed class AchievementUnlocked
    {
        [Preserve, JsonProperty("unlocks")] public List<Unlock> Unlocks;
        [Preserve, JsonProperty("more")] public long More;
    }

    /// <summary><c>Name</c> is by language.</summary>
    [Preserve] public sealed class Unlock
    {
        [Preserve, JsonProperty("achievement")] public string Achievement;
        [Preserve, JsonProperty("name")] public Dictionary<string, string> Name;
        [Preserve, JsonProperty("icon")] public string Icon;
        [Preserve, JsonProperty("rarity")] public string Rarity;
        [Preserve, JsonProperty("badge")] public bool Badge;
        [Preserve, JsonProperty("subject")] public Subject Subject;
    }

    /// <summary>A player or a guild.</summary>
    [Preserve] public sealed class Subject
    {
        [Preserve, JsonProperty("kind")] public string Kind;
        [Preserve, JsonProperty("id")] public string Id;
        [Preserve, JsonProperty("name")] public string Name;
    }

    [Preserve] public sealed class PrizeWon
    {
        [Preserve, JsonProperty("board")] public string Board;
        [Preserve, JsonProperty("rank")] public long Rank;
        [Preserve, JsonProperty("gained")] public Dictionary<string, long> Gained;
    }

    [Preserve] public sealed class SaleStarted
    {
        [Preserve, JsonProperty("sale")] public string Sale;
        [Preserve, JsonProperty("percent")] public double Percent;
        [Preserve, JsonProperty("endsAt")] public DateTimeOffset EndsAt;
    }

    [Preserve] public sealed class ListingEnded
    {
        [Preserve, JsonProperty("listing")] public string Listing;
        [Preserve, JsonProperty("item")] public string Item;
        [Preserve, JsonProperty("count")] public long Count;
        [Preserve, JsonProperty("sold")] public bool Sold;
    }

    [Preserve] public sealed class OrderChanged
    {
        [Preserve, JsonProperty("order")] public string Order;
    }

    /// <summary><c>From</c> is their id, and <c>Player</c> their name.</summary>
    [Preserve] public sealed class FriendAsked
    {
        [Preserve, JsonProperty("from")] public string From;
        [Preserve, JsonProperty("player")] public string Player;
    }

    /// <summary><c>From</c> is their id, and <c>Player</c> their name.</summary>
    [Preserve] public sealed class FriendAccepted
    {
        [Preserve, JsonProperty("from")] public string From;
        [Preserve, JsonProperty("player")] public string Player;
    }

    /// <summary><c>From</c> is their id, and <c>Player</c> their name.</summary>
    [Preserve] public sealed class FriendInvited
    {
        [Preserve, JsonProperty("from")] public string From;
        [Preserve, JsonProperty("player")] public string Player;
        [Preserve, JsonProperty("game")] public string Game;
        [Preserve, JsonProperty("place")] public string Place;
    }

    [Preserve] public sealed class FriendsChanged { }

    [Preserve] public sealed class InboxChanged { }

    [Preserve] public sealed class ContentChanged { }
}
