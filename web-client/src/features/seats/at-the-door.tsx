import { counted } from "../../ui/format";
import { href } from "../../ui/route";
import { usePolled } from "../../ui/use-load";
import { clubLinkApi } from "./api";

/** Leads an organiser to those who wait to be admitted. */
export const Applicants = ({ campaign, count = 0 }: { campaign: string; count?: number }) =>
  count > 0 ? (
    <a class="button page-link" href={href({ roll: campaign })}>
      Answer {counted(count, "request")} for a seat
    </a>
  ) : null;

/** The same inside the campaign, whose socket knows nothing of them. */
export function AtTheDoor({ campaign }: { campaign: string }) {
  const { value } = usePolled(() => clubLinkApi.show(campaign), [campaign], 30_000);
  return <Applicants campaign={campaign} count={value?.applicants.length} />;
}
