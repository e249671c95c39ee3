import { useRoute } from "../../ui/route";

/** The motion that a link in a notice points to. */
export function useLinkedMotion() {
  const { motion = "" } = useRoute();
  return /^\d+$/.test(motion) ? Number(motion) : undefined;
}
