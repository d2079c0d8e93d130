using System;

namespace Guildhall
{
    static class BackOff
    {
        static readonly Random Jitter = new Random();

        /// <summary>Doubles up to five seconds, and varies so that players don't all return at once.</summary>
        public static TimeSpan After(int failures)
        {
            var longest = Math.Min(250 * Math.Pow(2, failures), 5000);
            lock (Jitter) return TimeSpan.FromMilliseconds(longest * (1 + Jitter.NextDouble()) / 2);
        }
    }
}
