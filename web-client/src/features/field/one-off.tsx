import { useMemo } from "preact/hooks";
import { Drafts } from "../../game/drafts";
import type { Connection } from "../../net/connection";
import type { View, ViewField } from "../../net/protocol";
import { href } from "../../ui/route";
import { Battle } from "./battle";
import { FieldContext } from "./context";

type Props = { id: string; connection: Connection; view: View; field: ViewField };

export function OneOffField({ id, connection, view: { me, actions }, field }: Props) {
  const drafts = useMemo(() => new Drafts(`drafts ${id} ${me}`), [id, me]);
  return (
    <FieldContext.Provider
      value={{ game: id, battle: field.battle, me, connection, actions, drafts, player: String, heading: String }}
    >
      <Battle
        field={field}
        afterwards={
          <a class="button page-link" href={href({})}>
            Go to my despatch box
          </a>
        }
      />
    </FieldContext.Provider>
  );
}
