import { Button, defineWeb, html, Loaded, Money, PageHeader, Panel } from "guildhall/web";
import { useCommand, useRead } from "guildhall/web";

const READ = "GET /v1/players/{id}/digging";

function Page() {
  const finds = useRead(READ, {});
  const dig = useCommand("POST /v1/players/{id}/digging", { stale: [READ] });
  const draw = ({ count, best, readyAt }) => html`
    <${Panel} title="Your finds">
      <p style=${{ marginBlockEnd: 12 }}>
        Holes dug: ${count}. Best find: <${Money} amount=${best} />
      </p>
      <${Button}
        variant="primary"
        pending=${dig.pending}
        readyAt=${readyAt}
        onClick=${() => dig.send({})}
      >
        Dig
      <//>
    <//>
  `;
  return html`
    <${PageHeader} icon="spade" title="Digging" />
    <${Loaded} of=${finds}>${draw}<//>
  `;
}

export default defineWeb({
  pages: [{ path: "/digging", title: "Digging", icon: "spade", Component: Page }],
  home: { href: "/digging", tile: { color: "#e0a458", text: "Dig for coins." } },
});
