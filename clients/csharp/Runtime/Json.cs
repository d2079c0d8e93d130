using System;
using System.Globalization;
using System.IO;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Guildhall
{
    static class Json
    {
        // Unlike JsonConvert, Create ignores the default settings that a game may have changed.
        static JsonSerializer NewSerializer() => JsonSerializer.Create(new JsonSerializerSettings
        {
            // A player's text stays text, even when it looks like a date or like "$type".
            DateParseHandling = DateParseHandling.None,
            MetadataPropertyHandling = MetadataPropertyHandling.Ignore,
        });

        public static T Read<T>(string text)
        {
            if (string.IsNullOrWhiteSpace(text)) throw new JsonException("There is no JSON to read.");
            using (var reader = new JsonTextReader(new StringReader(text)))
                return NewSerializer().Deserialize<T>(reader);
        }

        public static object Convert(JToken value, Type type) => value.ToObject(type, NewSerializer());

        public static string Write(object value)
        {
            var text = new StringWriter(CultureInfo.InvariantCulture);
            NewSerializer().Serialize(text, value);
            return text.ToString();
        }
    }
}
