using Guildhall;
using Guildhall.Notices;
using Newtonsoft.Json.Linq;
using UnityEngine;

/// <summary>Put this on any object, with the example in examples/lantern being served.</summary>
public class QuickStart : MonoBehaviour
{
    public string url = "http://127.0.0.1:4400";

    GuildhallClient hall;

    async void Start()
    {
        hall = new GuildhallClient(url);
        try
        {
            var session = await hall.SignInWithDeviceAsync(DeviceSecret());
            Debug.Log("Signed in as " + session.Player.Name);

            hall.Listen(notice =>
            {
                if (notice.Body is LevelReached reached) Debug.Log("Level " + reached.Level);
            });

            var run = new JObject { { "floors", 5 }, { "kills", 12 }, { "gold", 80 }, { "escaped", true } };
            await hall.ReportEventAsync("run_finished", run);
            await hall.TakeOfferAsync("forge_sword");
            Debug.Log("Forged a sword");
        }
        catch (GuildhallException error)
        {
            Debug.Log(error.Code + ": " + error.Message);
        }
        catch (System.OperationCanceledException)
        {
            // The object was destroyed during a call.
        }
    }

    void OnDestroy() => hall?.Dispose();

    /// <summary>Whoever knows the secret is the player, so it is random, and not a hardware id.</summary>
    static string DeviceSecret()
    {
        if (!PlayerPrefs.HasKey("guildhall.device"))
        {
            PlayerPrefs.SetString("guildhall.device", GuildhallClient.NewSecret());
            PlayerPrefs.Save();
        }
        return PlayerPrefs.GetString("guildhall.device");
    }
}
