using System;
using System.IO;
using System.Net.WebSockets;
using System.Runtime.ExceptionServices;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;

namespace Guildhall
{
    public enum SocketStatus
    {
        /// <summary>Notices sent while the socket was down are not repeated, so read afresh now.</summary>
        Ready,
        Reconnecting,
        /// <summary>Final: the token is wrong, expired or revoked. Sign in, and listen again.</summary>
        Refused,
    }

    /// <summary>Keeps a socket open, and hands on what it hears.</summary>
    sealed class Listener : IDisposable
    {
        const int Unauthorized = 4401, Forbidden = 4403;

        readonly GuildhallClient client;
        readonly Action<Notice> onNotice;
        readonly Action<SocketStatus> onStatus;
        readonly SynchronizationContext context = SynchronizationContext.Current;
        readonly CancellationTokenSource stop = new CancellationTokenSource();
        readonly CancellationTokenRegistration withClient;
        readonly byte[] buffer = new byte[8192];
        int failures;

        public Listener(GuildhallClient client, Action<Notice> onNotice, Action<SocketStatus> onStatus, CancellationToken lifetime)
        {
            this.client = client;
            this.onNotice = onNotice;
            this.onStatus = onStatus;
            withClient = lifetime.Register(stop.Cancel);
            Task.Run(() => RunAsync());
        }

        public void Dispose()
        {
            stop.Cancel();
            withClient.Dispose();
        }

        async Task RunAsync()
        {
            while (!stop.IsCancellationRequested)
            {
                var token = client.Token;
                var closeCode = await ConnectAsync(token);
                // A change of password ends the old token, and gives the client a new one.
                if ((closeCode == Unauthorized || closeCode == Forbidden) && token == client.Token)
                {
                    Tell(onStatus, SocketStatus.Refused);
                    return;
                }
                Tell(onStatus, SocketStatus.Reconnecting);
                // WhenAny does not throw when the delay is cancelled.
                await Task.WhenAny(Task.Delay(BackOff.After(failures++), stop.Token));
            }
        }

        /// <summary>Lasts as long as one connection, and gives its close code if it had one.</summary>
        async Task<int?> ConnectAsync(string token)
        {
            using (var socket = new ClientWebSocket())
            using (var deadline = CancellationTokenSource.CreateLinkedTokenSource(stop.Token))
            {
                try
                {
                    deadline.CancelAfter(client.Timeout);
                    await socket.ConnectAsync(new Uri("ws" + client.Url.Substring("http".Length) + "/v1/realtime"), deadline.Token);
                    var greeting = Encoding.UTF8.GetBytes(Json.Write(new JObject { { "token", token ?? "" } }));
                    await socket.SendAsync(new ArraySegment<byte>(greeting), WebSocketMessageType.Text, true, deadline.Token);

                    for (Notice notice; (notice = await ReceiveAsync(socket, deadline.Token)) != null;)
                    {
                        if (notice.Type == "ready")
                        {
                            deadline.CancelAfter(Timeout.Infinite);
                            failures = 0;
                            Tell(onStatus, SocketStatus.Ready);
                        }
                        else if (notice.Type != "error") Tell(onNotice, notice);
                    }
                    return (int?)socket.CloseStatus;
                }
                catch (Exception)
                {
                    // Whatever broke the connection, the remedy is another.
                    return null;
                }
            }
        }

        /// <summary>Null once the server has closed the socket.</summary>
        async Task<Notice> ReceiveAsync(WebSocket socket, CancellationToken cancellation)
        {
            var message = new MemoryStream();
            WebSocketReceiveResult part;
            do
            {
                part = await socket.ReceiveAsync(new ArraySegment<byte>(buffer), cancellation);
                if (part.MessageType == WebSocketMessageType.Close) return null;
                message.Write(buffer, 0, part.Count);
            } while (!part.EndOfMessage);
            return Json.Read<Notice>(Encoding.UTF8.GetString(message.ToArray()));
        }

        void Tell<T>(Action<T> callback, T value)
        {
            SendOrPostCallback run = _ =>
            {
                if (!stop.IsCancellationRequested) callback?.Invoke(value);
            };
            if (context != null)
            {
                context.Post(run, null);
                return;
            }
            try
            {
                run(null);
            }
            catch (Exception error)
            {
                // The game's own fault must surface as unhandled, and not pass for a lost connection.
                var captured = ExceptionDispatchInfo.Capture(error);
                ThreadPool.QueueUserWorkItem(_ => captured.Throw());
            }
        }
    }
}
