import { api } from "../../net/api";
import { Button, Refused } from "../../ui/form";
import { Panel, Tag } from "../../ui/layout";
import { useLoad } from "../../ui/use-load";

export function Organisers() {
  const { value, refusal, reload } = useLoad(api.accounts, []);
  return (
    <Panel title="Who may organise">
      <Refused message={refusal} />
      <ul class="lines">
        {value?.accounts.map(({ id, name, owner, may_organise }) => (
          <li key={id}>
            <span>
              {name} {(owner || may_organise) && <Tag>{owner ? "Owner" : "May organise"}</Tag>}
            </span>
            {!owner && (
              <Button
                label={may_organise ? "Withdraw" : "Allow"}
                onPress={() => api.permit(id, { may_organise: !may_organise }).then(reload)}
              />
            )}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
