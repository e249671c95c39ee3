import { encode } from "uqr";
import { useScrollIntoView } from "../../ui/use-scroll-into-view";

/** Black on white in either theme, and with the standard's margin, or some cameras would not read it. */
export function QrCode({ label, link }: { label: string; link: string }) {
  const shown = useScrollIntoView<HTMLDivElement>(true, "nearest");
  const { size, data } = encode(link, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <div ref={shown} class="handout">
      <svg class="qr-code" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} shape-rendering="crispEdges">
        <rect width={size} height={size} fill="#fff" />
        <path d={squares} fill="#000" />
      </svg>
    </div>
  );
}
