import { useGame } from "../../game/game";
import { monthName } from "../../ui/format";
import { Panel } from "../../ui/layout";

export function WaysToScore() {
  const { view } = useGame();
  const me = view.members.find(({ seat }) => seat === view.me);
  if (!(me?.post || me?.serves) || view.outcome) return null;
  return (
    <Panel title="How you can score">
      <ul class="ways">
        {view.scoring.map(({ points, most, due, text }) => (
          <li key={text}>
            <strong>
              +{points}
              {most && <small> up to {most}</small>}
            </strong>
            <span>
              {text} {due && <small>End of {monthName(due)}</small>}
            </span>
          </li>
        ))}
      </ul>
      {view.scoring.length === 0 && <p class="quiet">Nothing would pay you just now.</p>}
    </Panel>
  );
}

/** It lies open for the first month. */
export function PostBriefing() {
  const { view, scenario } = useGame();
  const me = view.members.find(({ seat }) => seat === view.me);
  const post = scenario.posts.find(({ id }) => id === (me?.post ?? me?.serves));
  if (!post?.briefing || view.outcome) return null;
  return (
    <Panel title="Your briefing">
      <details open={view.calendar.month === view.calendar.first_month}>
        <summary>{post.title}</summary>
        <p class="words">{post.briefing}</p>
      </details>
    </Panel>
  );
}
