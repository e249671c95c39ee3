import { useEffect, useState } from "preact/hooks";

type Face = { size: number; italic?: boolean; capitals?: boolean; spacing?: number; plain?: boolean };

const faces = {
  town: { size: 13 },
  capital: { size: 15.5 },
  area: { size: 19, capitals: true, spacing: 4 },
  "small-area": { size: 12.5, capitals: true, spacing: 0.8 },
  standing: { size: 16, italic: true },
  water: { size: 16, italic: true, spacing: 2 },
  remark: { size: 13.5, italic: true },
  title: { size: 30 },
  counter: { size: 11, plain: true },
} satisfies Record<string, Face>;

export type Style = keyof typeof faces;

function fontOf(style: Style) {
  const { size, italic, plain }: Face = faces[style];
  const family = plain ? "Arial, Helvetica, sans-serif" : '"Old Standard", Georgia, serif';
  return { size, family, weight: italic ? "italic" : "bold" };
}

const shorthandOf = (style: Style) => `${fontOf(style).weight} ${fontOf(style).size}px ${fontOf(style).family}`;

const widths = new Map<string, number>();
let measuringContext: CanvasRenderingContext2D | null | undefined;

export function widthOf(text: string, style: Style) {
  const key = `${style} ${text}`;
  if (!widths.has(key)) {
    const { capitals, spacing = 0 }: Face = faces[style];
    measuringContext ??= document.createElement("canvas").getContext("2d");
    if (measuringContext) measuringContext.font = shorthandOf(style);
    const measured = measuringContext?.measureText(capitals ? text.toUpperCase() : text).width ?? 0;
    widths.set(key, measured + spacing * (text.length - 1));
  }
  return widths.get(key) ?? 0;
}

export const heightOf = (style: Style) => Math.ceil(faces[style].size * 1.3);

let loading: Promise<void> | undefined;
let loaded = false;

export function loadTypeface() {
  loading ??= Promise.allSettled(
    [shorthandOf("town"), shorthandOf("remark")].map((font) => document.fonts.load(font)),
  ).then(() => {
    widths.clear();
    loaded = true;
  });
  return loading;
}

/** Redraws once the typeface has come, since the names must then be measured again. */
export function useTypeface() {
  const [ready, setReady] = useState(loaded);
  useEffect(() => void loadTypeface().then(() => setReady(true)), []);
  return ready;
}

type Props = { text: string; style: Style; x: number; y: number; kind?: string };

/** Centred on a point, and held to its measured width, so that it covers nothing whichever face the reader has. */
export function Lettering({ text, style, x, y, kind = `label ${style}` }: Props) {
  const { size, family, weight } = fontOf(style);
  const width = widthOf(text, style);
  return (
    <text
      class={kind}
      x={x - width / 2}
      y={y + size * 0.33}
      textLength={width}
      font-size={size}
      font-family={family}
      {...{ [weight === "bold" ? "font-weight" : "font-style"]: weight }}
    >
      {text}
    </text>
  );
}
