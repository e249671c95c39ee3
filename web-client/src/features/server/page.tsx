import type { LobbyCheckTopic, LobbyCheckVerdict, LobbyHostedCampaign, LobbyServerCheck } from "../../net/protocol";
import { BackToLobby } from "../../ui/back-to-lobby";
import { listed } from "../../ui/format";
import { Loading, Panel, Tag } from "../../ui/layout";
import { useLoad, useOnFocus } from "../../ui/use-load";
import { Accounts } from "./accounts";
import { serverApi } from "./api";
import { TestMail } from "./test-mail";

const topics: Record<LobbyCheckTopic, string> = {
  address: "Address",
  https: "HTTPS",
  proxy: "Proxy",
  push: "Notices on phones",
  mail: "Mail",
  backups: "Backups",
  disk: "Disk",
};

const verdicts: Record<LobbyCheckVerdict, { words: string; tone?: string }> = {
  right: { words: "✓ Right", tone: "good" },
  attention: { words: "Worth a look" },
  wrong: { words: "✗ Wrong", tone: "urgent" },
};

const day = new Intl.DateTimeFormat("en-GB", { dateStyle: "long" });

/** The owner's page. */
export function ServerPage() {
  const { value: report, refusal, reload } = useLoad(serverApi.report, []);
  useOnFocus(reload);
  return (
    <>
      <BackToLobby />
      <Panel title="Is all well with the server?">
        {!report && <Loading what="the checks" refusal={refusal} />}
        {report?.checks.map((check) => (
          <Check key={check.topic} check={check} />
        ))}
        <details>
          <summary>Where settings go</summary>
          <p>
            With Docker, or on a rented server, put a line such as <code>DOMAIN=club.example.org</code> in the file{" "}
            <code>.env</code>, and run <code>docker compose up --detach</code>. With the Debian package, edit{" "}
            <code>/etc/default/despatchbox</code>, and run <code>systemctl restart despatchbox</code>.
          </p>
        </details>
      </Panel>
      <TestMail tried={reload} />
      <Accounts />
      {report && <Campaigns campaigns={report.campaigns} />}
    </>
  );
}

const Check = ({ check: { topic, verdict, finding, remedy } }: { check: LobbyServerCheck }) => (
  <article class="item" aria-label={topics[topic]}>
    <header>
      <h3>{topics[topic]}</h3>
      <Tag tone={verdicts[verdict].tone}>{verdicts[verdict].words}</Tag>
    </header>
    <p>{finding}</p>
    {remedy && <p class={verdict === "wrong" ? "refusal" : "quiet"}>{remedy}</p>}
  </article>
);

const Campaigns = ({ campaigns }: { campaigns: LobbyHostedCampaign[] }) => (
  <Panel title="Campaigns" tag={<Tag>{campaigns.length}</Tag>}>
    {campaigns.map(({ campaign, name, organiser, members, founded }) => (
      <article key={campaign} class="item" aria-label={name}>
        <h3>{name}</h3>
        <p>
          Begun on {day.format(founded * 1000)}, and organised by {organiser}.{" "}
          {members.length > 0 ? `In it: ${listed(members)}.` : "Nobody has joined."}
        </p>
      </article>
    ))}
    <p class="quiet">Practices and one-off battles are not listed. Owning the server opens no campaign to you.</p>
  </Panel>
);
