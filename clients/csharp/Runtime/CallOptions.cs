using System.Threading;

namespace Guildhall
{
    public sealed class CallOptions
    {
        /// <summary>Whom the call is about, where one may read about another player.</summary>
        public string Player { get; set; } = "me";

        /// <summary>Without one, each call makes up its own, and keeps it for its retries.</summary>
        public string IdempotencyKey { get; set; }

        /// <summary>Stops the waiting. The server may still have done what was asked.</summary>
        public CancellationToken Cancellation { get; set; }
    }
}
