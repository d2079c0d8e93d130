using System.Collections.Generic;
using Newtonsoft.Json;

namespace Guildhall
{
    /// <summary>What a command answers.</summary>
    [Preserve]
    public sealed class Reply<T>
    {
        [Preserve, JsonProperty("result")] public T Result;
        /// <summary>The player's balances after the command.</summary>
        [Preserve, JsonProperty("balances")] public Dictionary<string, long> Balances = new Dictionary<string, long>();
        /// <summary>The achievements that it unlocked.</summary>
        [Preserve, JsonProperty("unlocked")] public List<string> Unlocked = new List<string>();
    }

    /// <summary>A part of a list.</summary>
    [Preserve]
    public sealed class Page<T>
    {
        [Preserve, JsonProperty("data")] public List<T> Data = new List<T>();
        /// <summary>The cursor of the next page, or null after the last.</summary>
        [Preserve, JsonProperty("next")] public string Next;
    }

    /// <summary>A reply whose token the client uses from then on.</summary>
    interface ISession
    {
        string Token { get; }
    }
}
