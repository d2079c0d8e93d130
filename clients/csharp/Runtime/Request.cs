using System;
using System.Collections.Generic;
using System.Globalization;
using System.Net.Http;
using System.Text;

namespace Guildhall
{
    /// <summary>A route with its input, for the client's <c>SendAsync</c>.</summary>
    public sealed class Request
    {
        readonly List<string> query = new List<string>();
        readonly Dictionary<string, object> fields = new Dictionary<string, object>();
        string path;
        byte[] upload;

        /// <param name="route">Such as <c>PUT /v1/players/{id}/saves/{slot}</c>. <c>{id}</c> is the player.</param>
        public Request(string route)
        {
            var parts = route.Split(' ');
            if (parts.Length != 2) throw new ArgumentException("A route is a method, a space and a path.", nameof(route));
            Method = new HttpMethod(parts[0]);
            path = parts[1];
        }

        internal HttpMethod Method { get; }

        internal string MediaType => upload == null ? "application/json" : "application/octet-stream";

        /// <summary>Fills a parameter of the path.</summary>
        public Request Path(string name, object value)
        {
            path = path.Replace("{" + name + "}", Segment(name, value));
            return this;
        }

        /// <summary>Adds to the query string, unless the value is null.</summary>
        public Request Query(string name, object value)
        {
            if (value != null) query.Add(Pair(name, value));
            return this;
        }

        /// <summary>Adds a field to the body, even a null one.</summary>
        public Request Field(string name, object value)
        {
            fields[name] = value is DateTimeOffset ? Text(value) : value;
            return this;
        }

        /// <summary>Adds a field to the body, unless the value is null.</summary>
        public Request Optional(string name, object value) => value == null ? this : Field(name, value);

        /// <summary>Makes a file's bytes the body.</summary>
        public Request Upload(byte[] file)
        {
            if (file == null) throw new ArgumentNullException(nameof(file));
            upload = file;
            return this;
        }

        internal byte[] Content() =>
            Method == HttpMethod.Get ? null : upload ?? Encoding.UTF8.GetBytes(Json.Write(fields));

        internal string PathAndQuery(string player, string realm)
        {
            var pairs = new List<string>(query);
            // A public route ignores the token of a request that names a realm, and "me" needs it.
            var isAboutMe = player == "me" && path.Contains("{id}");
            if (realm != null && !isAboutMe) pairs.Add(Pair("realm", realm));
            var filled = path.Replace("{id}", Segment("player", player));
            return pairs.Count == 0 ? filled : filled + "?" + string.Join("&", pairs);
        }

        static string Pair(string name, object value) =>
            Uri.EscapeDataString(name) + "=" + Uri.EscapeDataString(Text(value));

        static string Segment(string name, object value)
        {
            var text = Text(value);
            // These would vanish from the address, and so reach another route.
            if (text == "" || text == "." || text == "..")
                throw new ArgumentException("The " + name + " cannot be empty, or only dots.", name);
            return Uri.EscapeDataString(text);
        }

        static string Text(object value)
        {
            if (value is bool) return (bool)value ? "true" : "false";
            if (value is DateTimeOffset)
                return ((DateTimeOffset)value).UtcDateTime.ToString("yyyy-MM-dd'T'HH:mm:ss.fff'Z'", CultureInfo.InvariantCulture);
            return Convert.ToString(value, CultureInfo.InvariantCulture) ?? "";
        }
    }
}
