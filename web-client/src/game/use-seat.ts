import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Connection, connecting, type Hello } from "../net/connection";
import { Drafts } from "./drafts";
import type { Game } from "./game";
import { isPublicEntry, useHideSecrets, withoutSecrets } from "./hide-secrets";
import { namesIn } from "./names";
import { markOnDevice, useVisit } from "./visit";

/** Opens a seat for as long as the component is shown. It has a `game` once the view and the scenario have come. */
export function useSeat(hello: Hello) {
  const id = hello.campaign;
  const [state, setState] = useState(connecting);
  const [connection] = useState(() => new Connection(hello, setState));
  useLayoutEffect(() => () => connection.close(), [connection]);
  const { hidden } = useHideSecrets();

  const { view: whole, scenario, entries: all, denied } = state;
  const me = whole?.me ?? "";
  const drafts = useMemo(() => new Drafts(`drafts ${id} ${me}`), [id, me]);
  const visit = useVisit(hello, state);
  const readHere = useMemo(() => markOnDevice(id, me), [id, me]);
  const view = useMemo(() => (whole && hidden ? withoutSecrets(whole) : whole), [whole, hidden]);
  const entries = useMemo(() => (hidden ? all.filter(isPublicEntry) : all), [all, hidden]);
  const game = useMemo((): Game | undefined => {
    // A one-off battle's id opens a view with no calendar.
    if (!view?.calendar || !scenario || !visit || denied) return undefined;
    const { name, keeper, looked = 0 } = visit;
    const person = keeper && !hello.public ? { keeper, token: hello.token } : undefined;
    const lastRead = Math.max(looked, readHere);
    return { id, name, person, connection, view, scenario, entries, names: namesIn(scenario, view), drafts, lastRead };
  }, [id, connection, view, scenario, entries, drafts, visit, readHere, denied]);
  return { state, game };
}
