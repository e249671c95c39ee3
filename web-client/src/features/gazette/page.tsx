import type { ComponentChildren } from "preact";
import { useActions } from "../../game/actions";
import { monthsSoFar, useDraft, useGame } from "../../game/game";
import { optionsOf, Select } from "../../ui/choices";
import { monthName } from "../../ui/format";
import { Loading, Panel } from "../../ui/layout";
import { href, useRoute } from "../../ui/route";
import { seatToken } from "../../ui/seat-token";
import { useLoad } from "../../ui/use-load";
import { BlogCopy } from "./blog-copy";
import { Issue } from "./issue";
import { Publication } from "./publication";
import { ArticleEditor } from "./writing";

const tools = { write: "Write", copy: "Copy for a blog", publish: "Publish" };
type Tool = keyof typeof tools;

/** The paper and the view of one month, which change together. */
function useIssue(month: string) {
  const { connection, view, entries } = useGame();
  const unfinished = month === view.calendar.month;
  const latestNews = entries
    .filter(({ kind, facts }) => (unfinished ? kind !== "said" : facts?.month === month))
    .at(-1);
  const load = async () => {
    const [gazette, { view: then }] = await Promise.all([
      connection.ask({ kind: "gazette", month }),
      connection.ask({ kind: "past_month", month }),
    ]);
    return { gazette, then };
  };
  const settlingMs = 120;
  return useLoad(load, [month, view.calendar.window_id, latestNews?.number], settlingMs);
}

function Months({ months, month }: { months: string[]; month: string }) {
  const { id, view } = useGame();
  const goToMonth = (to: string) => location.assign(href({ campaign: id, page: "gazette", month: to }));
  const step = (by: number, label: string, arrow: string) => {
    const to = months[months.indexOf(month) + by];
    return (
      <button type="button" data-repeats aria-label={label} aria-disabled={!to} onClick={() => to && goToMonth(to)}>
        {arrow}
      </button>
    );
  };
  const named = (each: string) =>
    `${monthName(each)}${each === view.calendar.month && !view.outcome ? ", so far" : ""}`;
  return (
    <div class="toolbar stepping">
      {step(-1, "The month before", "←")}
      <Select label="Month" options={optionsOf([...months].reverse(), named)} value={month} onChange={goToMonth} />
      {step(1, "The month after", "→")}
    </div>
  );
}

export function GazettePage() {
  const game = useGame();
  const { id, view } = game;
  const months = monthsSoFar(game);
  const { month: asked = "" } = useRoute();
  const latest = (view.outcome ? undefined : months.at(-2)) ?? view.calendar.month;
  const [open, setOpen] = useDraft<Tool[]>("gazette tools", []);
  const month = months.includes(asked) ? asked : latest;
  const { value, refusal } = useIssue(month);
  const current = value?.then.calendar.month === month;
  const offered: Record<Tool, boolean> = {
    write: useActions({ place: "gazette" }).length > 0,
    copy: true,
    publish: Boolean(view.organiser) && view.me !== "spectator" && !seatToken.of(id),
  };
  const flip = (tool: Tool) => {
    // The address then names the month, so that one which closes meanwhile does not take the page from under him.
    location.replace(href({ campaign: id, page: "gazette", month }));
    setOpen(open.includes(tool) ? open.filter((each) => each !== tool) : [...open, tool]);
  };
  const toggle = (tool: Tool) =>
    offered[tool] && (
      <button type="button" aria-expanded={open.includes(tool)} onClick={() => flip(tool)}>
        {tools[tool]}
      </button>
    );
  const sheet = (tool: Tool, contents: ComponentChildren) =>
    offered[tool] && open.includes(tool) && <Panel title={tools[tool]}>{contents}</Panel>;
  return (
    <div class="gazette-page">
      <div class="gazette-tools no-print">
        <Months months={months} month={month} />
        <div class="row">
          {toggle("write")}
          <button type="button" disabled={!current} onClick={() => print()}>
            Print
          </button>
          {toggle("copy")}
          {toggle("publish")}
        </div>
        {sheet(
          "write",
          current && (
            <ArticleEditor
              key={month}
              month={month}
              articles={value.gazette.articles}
              onPrinted={() => setOpen(open.filter((each) => each !== "write"))}
            />
          ),
        )}
        {sheet("copy", <BlogCopy month={month} />)}
        {sheet("publish", <Publication />)}
      </div>
      {!current && <Loading what="the Gazette" refusal={refusal} />}
      {value && <Issue {...value} />}
    </div>
  );
}
