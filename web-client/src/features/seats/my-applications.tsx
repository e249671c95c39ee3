import { useEffect } from "preact/hooks";
import { href, replaceRoute } from "../../ui/route";
import { useLoad } from "../../ui/use-load";
import { clubLinkApi } from "./api";

/** The campaigns at which he waits. If he has nothing else on this server, it goes straight to the first. */
export function MyApplications({ alone }: { alone?: boolean }) {
  const applications = useLoad(clubLinkApi.applications, []).value?.applications ?? [];
  const first = applications[0]?.campaign;
  useEffect(() => {
    if (alone && first) replaceRoute({ waiting: first });
  }, [alone, first]);
  return (
    <>
      {applications.map(({ campaign, name }) => (
        <a key={campaign} class="button page-link" href={href({ waiting: campaign })}>
          Waiting to join {name}
        </a>
      ))}
    </>
  );
}
