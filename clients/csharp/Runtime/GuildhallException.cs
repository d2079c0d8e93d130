using System;
using System.Net.Http;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Guildhall
{
    /// <summary>The server's refusal, or the lack of an answer. Its message is for the player.</summary>
    public sealed class GuildhallException : Exception
    {
        internal GuildhallException(int status, string code, string detail, Exception cause = null) : base(detail, cause)
        {
            Status = status;
            Code = code;
        }

        /// <summary>The HTTP status, or 0 with the code <c>offline</c> or <c>timeout</c>.</summary>
        public int Status { get; }

        /// <summary>Stable, such as <c>insufficient_funds</c> or <c>stale_revision</c>.</summary>
        public string Code { get; }

        /// <summary>The refusal's figures, such as <c>missing</c> or <c>retryAt</c>.</summary>
        public JObject Params { get; private set; } = new JObject();

        /// <summary>How long the server asked the game to wait.</summary>
        public TimeSpan? RetryAfter { get; private set; }

        /// <summary>The key that the call was sent under. Sent again under it, the call counts once.</summary>
        public string IdempotencyKey { get; internal set; }

        /// <summary>Whether the same call may succeed later. It may also have succeeded unheard.</summary>
        public bool IsTransient => Status == 0 || Status == 429 || (Status >= 502 && Status <= 504);

        internal static GuildhallException Of(HttpResponseMessage response, string body)
        {
            var status = (int)response.StatusCode;
            var problem = ProblemIn(body);
            var error = problem?.Code == null
                ? new GuildhallException(status, "unavailable", "The server answered " + status + ".")
                : new GuildhallException(status, problem.Code, problem.Detail);
            if (problem?.Params != null) error.Params = problem.Params;
            var wait = response.Headers.RetryAfter;
            error.RetryAfter = wait?.Date > DateTimeOffset.UtcNow ? wait.Date - DateTimeOffset.UtcNow : wait?.Delta;
            return error;
        }

        /// <summary>Null for a proxy's own error page.</summary>
        static Problem ProblemIn(string body)
        {
            try
            {
                return Json.Read<Problem>(body);
            }
            catch (JsonException)
            {
                return null;
            }
        }

        [Preserve]
        sealed class Problem
        {
            [Preserve, JsonProperty("code")] public string Code { get; set; }
            [Preserve, JsonProperty("detail")] public string Detail { get; set; }
            [Preserve, JsonProperty("params")] public JObject Params { get; set; }
        }
    }
}
