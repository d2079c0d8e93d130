using System;
using System.Net.Http;
using System.Net.Http.Headers;
using System.Security.Cryptography;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Newtonsoft.Json;

namespace Guildhall
{
    /// <summary>One player's connection to a server. Make one, and keep it while the game runs.</summary>
    public sealed partial class GuildhallClient : IDisposable
    {
        readonly HttpClient http;
        readonly CancellationTokenSource lifetime = new CancellationTokenSource();

        /// <param name="url">Such as <c>http://127.0.0.1:4400</c>.</param>
        /// <param name="handler">Replaces the usual way of sending requests.</param>
        public GuildhallClient(string url, HttpMessageHandler handler = null)
        {
            Uri parsed;
            if (!Uri.TryCreate(url, UriKind.Absolute, out parsed) || (parsed.Scheme != "http" && parsed.Scheme != "https"))
                throw new ArgumentException("The server's address must begin with http:// or https://.", nameof(url));
            Url = parsed.AbsoluteUri.TrimEnd('/');
            http = new HttpClient(handler ?? new HttpClientHandler());
            http.Timeout = System.Threading.Timeout.InfiniteTimeSpan;
        }

        public string Url { get; }

        /// <summary>The player's token. Each call that signs in sets it. Never ship an API key here.</summary>
        public string Token { get; set; }

        /// <summary>The realm to sign in to. Without it, <c>default</c>.</summary>
        public string Realm { get; set; }

        /// <summary>The language of names and messages, such as <c>fa</c>.</summary>
        public string Locale { get; set; }

        /// <summary>How often to try again after a lost connection or a busy server.</summary>
        public int Retries { get; set; } = 3;

        /// <summary>How long each attempt may take.</summary>
        public TimeSpan Timeout { get; set; } = TimeSpan.FromSeconds(15);

        /// <summary>If the server asks for a longer wait than this, the call fails instead.</summary>
        public TimeSpan LongestWait { get; set; } = TimeSpan.FromSeconds(5);

        /// <summary>A random secret, for a device's sign-in or as an idempotency key.</summary>
        public static string NewSecret()
        {
            var bytes = new byte[16];
            using (var generator = RandomNumberGenerator.Create()) generator.GetBytes(bytes);
            return BitConverter.ToString(bytes).Replace("-", "");
        }

        /// <summary>
        /// Hears the realm's notices, and reconnects as needed, until the result is disposed. The
        /// callbacks run on the caller's synchronization context, which in a game is the main thread.
        /// </summary>
        public IDisposable Listen(Action<Notice> onNotice, Action<SocketStatus> onStatus = null)
        {
            if (onNotice == null) throw new ArgumentNullException(nameof(onNotice));
            if (Token == null) throw new InvalidOperationException("Sign in before listening.");
            return new Listener(this, onNotice, onStatus, lifetime.Token);
        }

        /// <summary>Calls any route, such as a plugin's. Ask for <c>byte[]</c> to get a file.</summary>
        /// <exception cref="GuildhallException">The server refused, or did not answer.</exception>
        public async Task<T> SendAsync<T>(Request request, CallOptions call = null)
        {
            call = call ?? new CallOptions();
            // Fixed before the first attempt, since only the very same request counts as a repeat.
            var address = Url + request.PathAndQuery(call.Player, Realm);
            var body = request.Content();
            var token = Token;
            var key = request.Method == HttpMethod.Get ? null : call.IdempotencyKey ?? NewSecret();

            using (var stop = CancellationTokenSource.CreateLinkedTokenSource(call.Cancellation, lifetime.Token))
            {
                for (var attempt = 0; ; attempt++)
                {
                    TimeSpan wait;
                    try
                    {
                        using (var message = MessageOf(request, address, body, token, key))
                            return Read<T>(await SendOnceAsync(message, stop.Token).ConfigureAwait(false));
                    }
                    catch (GuildhallException error)
                    {
                        error.IdempotencyKey = key;
                        wait = error.RetryAfter ?? TimeSpan.Zero;
                        if (!error.IsTransient || attempt >= Retries || wait > LongestWait) throw;
                    }
                    await Task.Delay(wait + BackOff.After(attempt), stop.Token).ConfigureAwait(false);
                }
            }
        }

        /// <summary>Cancels the calls under way, and closes every socket.</summary>
        public void Dispose()
        {
            lifetime.Cancel();
            http.Dispose();
        }

        HttpRequestMessage MessageOf(Request request, string address, byte[] body, string token, string key)
        {
            var message = new HttpRequestMessage(request.Method, address);
            if (token != null) message.Headers.Authorization = new AuthenticationHeaderValue("Bearer", token);
            if (key != null) message.Headers.Add("Idempotency-Key", key);
            if (Locale != null) message.Headers.Add("Accept-Language", Locale);
            if (body == null) return message;
            message.Headers.ExpectContinue = false;
            message.Content = new ByteArrayContent(body);
            message.Content.Headers.ContentType = new MediaTypeHeaderValue(request.MediaType);
            return message;
        }

        async Task<byte[]> SendOnceAsync(HttpRequestMessage message, CancellationToken stop)
        {
            stop.ThrowIfCancellationRequested();
            using (var deadline = CancellationTokenSource.CreateLinkedTokenSource(stop))
            {
                deadline.CancelAfter(Timeout);
                try
                {
                    using (var response = await http.SendAsync(message, deadline.Token).ConfigureAwait(false))
                    {
                        var body = await response.Content.ReadAsByteArrayAsync().ConfigureAwait(false);
                        if (response.IsSuccessStatusCode) return body;
                        throw GuildhallException.Of(response, Encoding.UTF8.GetString(body));
                    }
                }
                // Each runtime has its own exceptions for a broken or cancelled connection.
                catch (Exception cause) when (!(cause is GuildhallException))
                {
                    stop.ThrowIfCancellationRequested();
                    var code = deadline.IsCancellationRequested ? "timeout" : "offline";
                    throw new GuildhallException(0, code, Url + " did not answer.", cause);
                }
            }
        }

        T Read<T>(byte[] body)
        {
            if (typeof(T) == typeof(byte[])) return (T)(object)body;
            try
            {
                var reply = Json.Read<T>(Encoding.UTF8.GetString(body));
                var session = reply as ISession;
                if (session?.Token != null) Token = session.Token;
                return reply;
            }
            catch (JsonException cause)
            {
                throw new GuildhallException(200, "unreadable_reply", Url + " gave a reply that is not Guildhall's.", cause);
            }
        }
    }
}
