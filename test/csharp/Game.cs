// Plays through the client as a game would, on one main thread, and prints what it saw as JSON.
using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using Guildhall;
using Guildhall.Notices;
using Guildhall.Models;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

sealed class MainThread : SynchronizationContext
{
    public readonly BlockingCollection<Action> Work = new BlockingCollection<Action>();

    public override void Post(SendOrPostCallback callback, object state) => Work.Add(() => callback(state));
}

static class Game
{
    static readonly Dictionary<string, object> Seen = new Dictionary<string, object>();
    static readonly HashSet<int> Threads = new HashSet<int>();
    static readonly List<string> Heard = new List<string>();

    static void Main(string[] arguments)
    {
        var main = new MainThread();
        SynchronizationContext.SetSynchronizationContext(main);
        Threads.Add(Thread.CurrentThread.ManagedThreadId);
        var playing = Play(arguments[0]);
        while (!playing.IsCompleted) main.Work.Take()();
        playing.GetAwaiter().GetResult();
        Seen["threads"] = Threads.Count;
        Console.WriteLine(JsonConvert.SerializeObject(Seen, new JsonSerializerSettings { StringEscapeHandling = StringEscapeHandling.EscapeNonAscii }));
    }

    static void Hear(string what)
    {
        Threads.Add(Thread.CurrentThread.ManagedThreadId);
        Heard.Add(what);
    }

    static string Describe(Notice notice)
    {
        if (notice.Body is Balances balances) return "gold " + balances["gold"];
        if (notice.Body is AchievementUnlocked news) Seen["unlock"] = news.Unlocks[0];
        return notice.Type;
    }

    static async Task Until(string what)
    {
        var waited = Stopwatch.StartNew();
        while (!Heard.Contains(what))
        {
            if (waited.Elapsed.TotalSeconds > 30) throw new Exception("Never heard " + what + ", only " + string.Join(", ", Heard));
            await Task.Delay(10);
        }
        Heard.RemoveRange(0, Heard.IndexOf(what) + 1);
    }

    static async Task<Exception> Failure(Func<Task> call)
    {
        try
        {
            await call();
        }
        catch (Exception error)
        {
            return error;
        }
        throw new Exception("The call should have failed.");
    }

    static async Task<object> Refusal(Func<Task> call)
    {
        var error = (GuildhallException)await Failure(call);
        return new { error.Status, error.Code, error.Params, error.Message, Wait = error.RetryAfter?.TotalSeconds };
    }

    static async Task Play(string url)
    {
        using (var hall = new GuildhallClient(url + "/"))
        {
            var device = GuildhallClient.NewSecret();
            var first = await hall.SignInWithDeviceAsync(device, name: "آرش");
            var second = await hall.SignInWithDeviceAsync(device);
            Seen["players"] = new[] { first.Player.Id, second.Player.Id };
            Seen["name"] = second.Player.Name;
            Seen["createdAt"] = second.Player.CreatedAt.ToUnixTimeMilliseconds();

            hall.Listen(
                notice => Hear(Describe(notice)),
                status => Hear(status.ToString()));
            await Until("Ready");
            await EarnAndSpend(hall);
            await Save(hall);
            await CallThePlugin(hall);
            await MeetTrouble(hall);

            await hall.SignOutAsync(hall.Token);
            await Until("Refused");
        }
    }

    static async Task EarnAndSpend(GuildhallClient hall)
    {
        var run = await hall.ReportEventAsync("run_finished", new JObject { { "gold", 80 } });
        Seen["afterRun"] = run.Balances["gold"];
        await Until("gold 80");
        if (!Seen.ContainsKey("unlock")) await Until("achievement_unlocked");
        Seen["price"] = (await hall.PurchaseAsync("hat")).Result.Price;

        await Proxy(hall, "cut-sockets");
        await Until("Reconnecting");
        await Until("Ready");

        await Proxy(hall, "drop-reply");
        Seen["afterTea"] = (await hall.TakeOfferAsync("tea")).Balances["gold"];
        await Until("gold 25");

        hall.Locale = "fa";
        Seen["tooPoor"] = await Refusal(() => hall.TakeOfferAsync("feast"));
        hall.Locale = null;
    }

    static async Task Save(GuildhallClient hall)
    {
        var data = new JObject { { "$type", "hero" }, { "since", "2030-01-01T00:00:00+03:30" } };
        await Proxy(hall, "drop-reply");
        hall.Retries = 0;
        var unheard = (GuildhallException)await Failure(() => hall.PutCloudSaveAsync("main", data, revision: 0));
        hall.Retries = 3;
        Seen["unheard"] = unheard.Code;
        var again = new CallOptions { IdempotencyKey = unheard.IdempotencyKey };
        Seen["revision"] = (await hall.PutCloudSaveAsync("main", data, revision: 0, call: again)).Result.Revision;
        Seen["save"] = (await hall.ReadCloudSaveAsync("main")).Data;
        Seen["staleSave"] = await Refusal(() => hall.PutCloudSaveAsync("main", data, revision: 0));
        Seen["staleDelete"] = await Refusal(() => hall.DeleteCloudSaveAsync("main", revision: 7));
        Seen["dots"] = (await Failure(() => hall.ReadCloudSaveAsync(".."))).GetType().Name;
    }

    static async Task CallThePlugin(GuildhallClient hall)
    {
        var circle = new EchoShapeEntry { Kind = "circle", Radius = 1.5, Size = 2 };
        var echo = await hall.EchoAsync(
            @class: "mage",
            callValue: null,
            at: new DateTimeOffset(2030, 1, 1, 3, 30, 0, TimeSpan.FromHours(3.5)),
            shapes: new Dictionary<string, List<EchoShapeEntry>> { { "big", new List<EchoShapeEntry> { circle } } },
            pair: new List<JToken> { 1000000000000000, "one" },
            tree: new EchoTree { Tree = "oak", Branches = new List<EchoTree>() },
            json: new[] { true },
            note: JValue.CreateNull());
        Seen["echo"] = echo.Result;
        Seen["cursor"] = (await hall.ListTreesAsync(cursor: "a&b=c +/")).Data.Single().Tree;
        Seen["bytes"] = (await hall.ReverseBytesAsync("a/b", new byte[] { 0, 1, 255 })).Select(each => (int)each);
    }

    static async Task MeetTrouble(GuildhallClient hall)
    {
        await Proxy(hall, "busy-for-1");
        await hall.SavePlayerAsync("Arash");
        await Proxy(hall, "busy-for-60");
        Seen["longWait"] = await Refusal(() => hall.ReadPlayerAsync());

        using (var impatient = new GuildhallClient(hall.Url) { Retries = 0, Timeout = TimeSpan.FromMilliseconds(100) })
            Seen["silence"] = await Refusal(() => impatient.SendAsync<JToken>(new Request("GET /proxy/hang")));
        var soon = new CallOptions { Cancellation = new CancellationTokenSource(50).Token };
        Seen["cancelled"] = await Failure(() => hall.SendAsync<JToken>(new Request("GET /proxy/hang"), soon)) is OperationCanceledException;
    }

    static Task Proxy(GuildhallClient hall, string order) => hall.SendAsync<JToken>(new Request("POST /proxy/" + order));
}
