import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { tactics } from "../../game/plans";
import type { FieldFrame, Party, ViewBattleReplay, ViewField } from "../../net/protocol";
import { Facts, Loading, Tag } from "../../ui/layout";
import { useLoad } from "../../ui/use-load";
import { usePreference } from "../../ui/use-preference";
import { ArmyOrders, ArmyPlan } from "./army-orders";
import { BodyOrders } from "./body-orders";
import { Chart, type ChartProps } from "./chart";
import { useFieldSeat } from "./context";
import { FieldGuide } from "./guide";
import { Controls, Happenings, LastRound, Tote } from "./report";
import { Roster } from "./roster";
import { Deadline, SendOrders } from "./send-orders";
import { focusOf, lostFromSight, type Scene } from "./turns";
import { type Commanding, markerOf, scopeOf, useCommanding } from "./use-commanding";
import { type Playback, usePlayback } from "./use-playback";
import { partyOf, pauses, verdictOf } from "./words";

type Props = { field?: ViewField; ours?: Party; afterwards?: ComponentChildren };

/** A battle that is being fought, if there is a `field`, or one that is over. */
export function Battle({ field, ...props }: Props) {
  const { connection, battle } = useFieldSeat();
  const stage = field && !field.sight.finish ? field.sight.round : "over";
  const { value, refusal } = useLoad(
    async () => ({ stage, replay: await connection.ask({ kind: "battle_replay", battle }) }),
    [stage],
  );
  // The view runs ahead of the turns that led to it, and must not give their end away.
  const shown = useRef(field);
  if (value?.stage === stage) shown.current = field;
  if (!value) return <Loading what="the battle" refusal={refusal} />;
  return <Field replay={value.replay} field={shown.current} {...props} />;
}

function ordersDrawn({ sheet, chosen, courses, tap }: Commanding, frames: FieldFrame[]): Partial<ChartProps> {
  const { round, turn, dark, markers, contacts, layout, party } = sheet.sight;
  const lastSeen = lostFromSight(frames, markers, party).map(({ marker }) => marker);
  const zones = { imperial: layout.imperial_zone, native: layout.native_zone };
  const scope = scopeOf(sheet, chosen);
  const enemyKnown = markers.length + lastSeen.length > (sheet.sight.own?.bodies.length ?? 0);
  return {
    ...{ lastSeen, courses, chosen, onTap: tap, manner: undefined, past: frames },
    frame: {
      turn,
      dark,
      markers,
      facts: contacts.map(({ charger, target }) => ({ deed: "blows", body: charger, target, text: "" })),
    },
    zones: round === 0 ? zones : undefined,
    scopes: scope && [scope],
    focus: round > 0 && enemyKnown ? focusOf([...markers, ...lastSeen]) : [],
  };
}

function Field({ replay, field, afterwards, ours: side }: Props & { replay: ViewBattleReplay }) {
  const { game, battle, heading } = useFieldSeat();
  const { title, match, layout } = replay;
  const frames = replay.frames;
  const playback = usePlayback(frames, `watched ${game} ${battle}`, !field);
  const commanding = useCommanding(field);
  const [listed, setListed] = usePreference("field as a list");
  const ours = useRef(side ?? "imperial");
  ours.current = field?.sight.party ?? ours.current;

  const ordering = field && commanding && !replay.finish && !playback.watching ? { field, commanding } : undefined;
  const past = frames.slice(0, playback.at + 1);
  const reached = past.at(-1) ?? { turn: 0, dark: false, markers: [], facts: [] };
  const frame = playback.leadIn ? { ...reached, facts: [] } : reached;
  const lastSeen = lostFromSight(past, frame.markers, ours.current).map(({ marker }) => marker);
  const near = frames.slice(Math.max(0, playback.at - 1), playback.at + 2).flatMap(({ markers }) => markers);
  return (
    <div class={listed ? "battlefield listed" : "battlefield"} data-round={field?.sight.round}>
      <header>
        <h2>{heading(title)}</h2>
        <Tag tone={ordering && commanding?.sheet.offer?.awaited ? "urgent" : ""}>
          {ordering ? roundOf(ordering.field) : frame.turn === 0 ? "Deployment" : `Turn ${frame.turn}`}
        </Tag>
        <Tote match={match} ours={ours.current} lost={(party) => past.at(-1)?.[`${party}_lost`] ?? 0} />
      </header>
      {!listed && (
        <Chart
          label={`The field. ${ordering ? "Move the sight with the arrow keys, and press Enter to tap." : ""}`}
          {...{ layout, frame, past, lastSeen }}
          ours={ours.current}
          focus={focusOf(near)}
          manner="playback"
          {...(ordering && ordersDrawn(ordering.commanding, frames))}
        />
      )}
      <div class="panel field-side">
        {field?.guided && commanding && <FieldGuide {...{ field, commanding }} watching={playback.watching} />}
        {ordering ? (
          <Ordering {...ordering} {...{ replay, playback }} />
        ) : (
          <Watching {...{ replay, playback, frame, afterwards }} />
        )}
        <button type="button" onClick={() => setListed(listed ? undefined : "yes")}>
          {listed ? "Show the field" : "Show as a list"}
        </button>
      </div>
    </div>
  );
}

function roundOf({ live, rounds_left, sight: { round, turn, last_turn } }: ViewField) {
  if (round === 0) return "Deployment";
  return live ? `Live: turn ${turn + 1} of ${last_turn}` : `Round ${round} of ${round + rounds_left - 1}`;
}

type SideProps = { replay: ViewBattleReplay; playback: Playback };

function Watching({
  replay,
  playback,
  frame,
  afterwards,
}: SideProps & { frame: Scene; afterwards: ComponentChildren }) {
  const { match, finish, imperial_plan, native_plan } = replay;
  const ended = finish && playback.at === playback.last;
  return (
    <>
      <p class="headline" role="status">
        {ended && verdictOf(finish, match)}
      </p>
      <Controls playback={playback} turn={frame.turn} skip={finish ? "Skip to the end" : "Skip to my orders"} />
      {ended && afterwards}
      {ended && (
        <Facts
          facts={[
            [`Plan of the ${match.imperial.name}`, imperial_plan && tactics[imperial_plan.tactic]],
            [`Plan of the ${match.native.name}`, native_plan && tactics[native_plan.tactic]],
          ]}
        />
      )}
      <Happenings frames={[frame]} />
    </>
  );
}

function Ordering({ field, commanding, replay, playback }: SideProps & { field: ViewField; commanding: Commanding }) {
  const { sheet, chosen, choose } = commanding;
  const { match, party, pause, round, markers, dark } = sheet.sight;
  const marker = markerOf(sheet, chosen);
  const lastRound = replay.frames.filter(({ turn }) => turn >= field.last_round_from);
  const sightings = lostFromSight(replay.frames, markers, party);
  const isAlone = markers.every(({ id }) => partyOf(id) === party);
  const news = pause === "lull" && isAlone ? "No enemy is in sight." : pauses[pause];
  // One who picks a body from the list is taken to its orders. One who taps the field is left looking at it.
  const panel = useRef<HTMLDivElement>(null);
  const fromList = useRef(false);
  useLayoutEffect(() => {
    if (fromList.current) panel.current?.querySelector<HTMLElement>(".order-panel")?.focus();
    fromList.current = false;
  });
  const onPick = (body: number) => {
    fromList.current = true;
    choose(body);
  };
  return (
    <>
      <SendOrders {...{ field, sheet }} />
      <div ref={panel}>
        {marker ? (
          <BodyOrders {...{ commanding, marker }} />
        ) : (
          <p>
            <strong>{round > 0 ? news : "The armies are drawing up."}</strong>{" "}
            {dark && "It is dark, and little can be seen. "}
            {sheet.offer &&
              (round > 0
                ? "Tap a body, then a place or an enemy."
                : "Tap a body, then where it starts, inside the dashes, or where it marches.")}
          </p>
        )}
      </div>
      <Deadline field={field} />
      <LastRound
        frames={lastRound}
        before={replay.frames.at(-lastRound.length - 1)}
        ours={party ?? "imperial"}
        match={match}
        onWatch={() => playback.go(playback.last - lastRound.length, true)}
      />
      <ArmyPlan key={round} sheet={sheet} />
      <Roster {...{ field, commanding, sightings, onPick }} />
      <ArmyOrders {...{ field, sheet }} />
    </>
  );
}
