import { useGame } from "../../game/game";
import { api } from "../../net/api";
import { Button } from "../../ui/form";
import { Loading } from "../../ui/layout";
import { useLoad } from "../../ui/use-load";
import { SharedLink } from "../share/shared-link";

export function Publication() {
  const { id, name, view, entries } = useGame();
  const latestNotice = entries.filter(({ kind }) => kind === "club").at(-1)?.number;
  const { value, refusal, reload } = useLoad(() => api.publication(id), [id, latestNotice]);
  const organises = view.me === view.organiser;
  if (!value) return <Loading what="the link" refusal={refusal} />;
  if (value.link) {
    return (
      <>
        <p>
          Anyone with the link can read every closed month. <a href={value.link}>Open the public site</a>.
        </p>
        <SharedLink label="The public link" link={value.link} text={`The Gazette of ${name ?? "our campaign"}`}>
          {organises && (
            <Button
              label="Withdraw the site"
              confirm="The link will stop working for good, wherever it has been posted."
              onPress={() => api.withdrawPublication(id).then(reload)}
            />
          )}
        </SharedLink>
      </>
    );
  }
  return (
    <>
      <p>
        The Gazette is not published. {organises ? "You" : "The organiser"} can give it a public site that needs no
        account, with each closed month, its map and order of battle, and a feed. It shows members’ names, votes,
        articles and photographs, and never talk or secrets.
      </p>
      {organises && (
        <div class="row">
          <Button
            primary
            label="Publish the Gazette"
            confirm="Anyone who is given the link will be able to read it. The club will be told."
            onPress={() => api.publish(id).then(reload)}
          />
        </div>
      )}
    </>
  );
}
