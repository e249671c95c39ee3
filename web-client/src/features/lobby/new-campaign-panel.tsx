import { useState } from "preact/hooks";
import { Panel } from "../../ui/layout";
import { lazy } from "../../ui/lazy";
import { href } from "../../ui/route";

const NewCampaignForm = lazy(() => import("./new-campaign").then((part) => part.NewCampaignForm));

/** Unless it is `wanted`, or a scenario is named, the form is put away behind a button. */
export function NewCampaignPanel({ wanted, scenario }: { wanted?: boolean; scenario?: string }) {
  const [open, setOpen] = useState(wanted);
  return (
    <Panel title="New campaign" tag={<a href={href({ page: "editor" })}>Scenario editor</a>}>
      {open || scenario ? (
        <NewCampaignForm wanted={scenario} />
      ) : (
        <button type="button" onClick={() => setOpen(true)}>
          Start a new campaign
        </button>
      )}
    </Panel>
  );
}
