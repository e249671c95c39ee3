// Draws a form for any part of the format, so that a new field needs no code here.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Checks, optionsOf, Select } from "../../ui/choices";
import { Tag } from "../../ui/layout";
import { blankOf, nextItem } from "./blanks";
import { useEditor } from "./context";
import { Faults, useFaultsWithin } from "./faults";
import { fieldsOf, isReference, itemPart, itemsOf, type Part, type Path, recordOf } from "./format";
import { captionOf, nounOf, rowLabel, wordIn } from "./labels";
import { fieldsToShow } from "./layout";
import { headingOf, nameOf, optionsFor } from "./naming";
import { choicesFor, type FieldProps, longestLine, ScalarField } from "./scalar-fields";
import { useNaming } from "./use-naming";

const isCompound = ({ form }: Part) => ["list", "map", "record", "choice"].includes(form);
const isTicked = (part: Part) =>
  part.form === "list" && (isReference(itemPart(part)) || itemPart(part).form === "words");
const withArticle = (noun: string) => `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;

type RecordProps = { part: Part; path: Path; hide?: string[] };

export function RecordFields({ part, path, hide = [] }: RecordProps) {
  const value = fieldsOf(useEditor().get(path));
  const shown = fieldsToShow(recordOf(part, value), value).filter(({ field }) => !hide.includes(field));
  return (
    <div class="fields">
      <Faults path={path} except={shown.map(({ field }) => field)} />
      {shown.map((each) => (
        <PartField key={each.field} part={each} path={[...path, each.field]} />
      ))}
    </div>
  );
}

type FoldProps = {
  heading: string;
  note?: ComponentChildren;
  path: Path;
  isNew?: boolean;
  children: ComponentChildren;
};

/** A list's item that is drawn only while it is open. It opens when it is new, or a fault comes into it. */
export function Fold(props: FoldProps) {
  const [open, setOpen] = useState(props.isNew ?? false);
  const holder = useNaming(props.isNew);
  const isFaulty = useFaultsWithin(props.path).length > 0;
  useLayoutEffect(() => {
    if (isFaulty) setOpen(true);
  }, [isFaulty]);
  return (
    <article ref={holder} class="collapsible" aria-label={props.heading}>
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        {props.heading} {props.note} {isFaulty && <Tag tone="urgent">Fault</Tag>}
      </button>
      {open && <div class="clause">{props.children}</div>}
    </article>
  );
}

const Remove = ({ noun, name, onPress }: { noun?: string; name: string; onPress(): void }) => (
  <button type="button" onClick={onPress}>
    Remove {noun ? `this ${noun}` : <span class="visually-hidden">{name}</span>}
  </button>
);

type ListProps = {
  part: Part;
  path: Path;
  note?(item: unknown): ComponentChildren;
  beside?(item: unknown): ComponentChildren;
};

export function ListItems({ part, path, note, beside }: ListProps) {
  const editor = useEditor();
  const [added, setAdded] = useState<number>();
  const [item, items] = [itemPart(part), itemsOf(editor.get(path))];
  const add = (value: unknown) => {
    setAdded(items.length);
    editor.set(path, [...items, value]);
  };
  const take = (at: Path) => {
    setAdded(undefined);
    editor.remove(at);
  };
  const drawn = items.map((value, index) => {
    const at = [...path, index];
    const isRecord = item.form === "record" || item.form === "choice";
    const heading = isRecord ? headingOf(editor.things, part, item, value, index) : rowLabel(part, index);
    const remove = items.length > part.least && (
      <Remove noun={isRecord ? nounOf(item.type) : undefined} name={heading} onPress={() => take(at)} />
    );
    if (item.form === "record") {
      return (
        <Fold
          key={fieldsOf(value).id ?? `${index} of ${items.length}`}
          heading={heading}
          note={note?.(value)}
          path={at}
          isNew={index === added}
        >
          <div class={beside && "columns"}>
            <RecordFields part={item} path={at} />
            {beside?.(value)}
          </div>
          {remove}
        </Fold>
      );
    }
    return (
      <div key={index} class={isCompound(item) ? "clause" : "with-remove"}>
        <PartField part={item} path={at} label={heading} />
        {remove}
      </div>
    );
  });
  const adding = `Add ${withArticle(nounOf(item.type))}`;
  return (
    <>
      <Faults path={path} except={items.map((_, index) => index)} />
      {drawn.length > 0 && <div class={isCompound(item) ? "entries" : "fields"}>{drawn}</div>}
      {items.length >= part.most ? null : item.form === "choice" ? (
        <Select
          optional
          label={adding}
          options={optionsOf(item.parts, ({ type }) => wordIn(item.type, type)).map(({ value, label }) => ({
            value: value.type,
            label,
          }))}
          value={undefined}
          onChange={(kind) => add(blankOf(recordOf(item, { kind }), editor))}
        />
      ) : (
        <button type="button" onClick={() => add(nextItem(item, items, editor))}>
          {adding}
        </button>
      )}
    </>
  );
}

/** A number for each thing, which is left out when it is empty; or other values, for those things that are added. */
function MapEntries({ part, path }: { part: Part; path: Path }) {
  const editor = useEditor();
  const [item, entries] = [itemPart(part), fieldsOf(editor.get(path))];
  const options = optionsFor(editor.things, part.unit);
  const isCounted = item.form === "integer";
  const keys = isCounted ? options.map(({ value }) => value) : Object.keys(entries);
  return (
    <div class={isCounted ? "fields counts" : "entries"}>
      <Faults path={path} except={keys} />
      {keys.map((key) => (
        <PartField
          key={key}
          part={{ ...item, optional: true }}
          path={[...path, key]}
          label={nameOf(editor.things, part.unit, key)}
        />
      ))}
      {!isCounted && (
        <Select
          optional
          label={`Add ${withArticle(part.unit)}`}
          options={options.filter(({ value }) => !(value in entries))}
          value={undefined}
          onChange={(key) => editor.set([...path, key], blankOf(item, editor))}
        />
      )}
    </div>
  );
}

function Compound({ part, path, label }: FieldProps) {
  const editor = useEditor();
  if (part.form === "list") return <ListItems part={part} path={path} />;
  if (part.form === "map") return <MapEntries part={part} path={path} />;
  if (editor.get(path) === undefined) {
    return (
      <button type="button" aria-label={`Add: ${label}`} onClick={() => editor.set(path, blankOf(part, editor))}>
        Add
      </button>
    );
  }
  return (
    <>
      <RecordFields part={part} path={path} />
      {part.optional && (
        <button type="button" onClick={() => editor.set(path, undefined)}>
          Remove all of “{label}”
        </button>
      )}
    </>
  );
}

function Ticks({ part, path, label }: FieldProps) {
  const { get, set, things } = useEditor();
  const value = itemsOf(get(path)) as string[];
  return (
    <Checks
      label={label}
      options={choicesFor(itemPart(part), things)}
      value={value}
      onChange={(ids) => set(path, ids)}
    />
  );
}

/** With `bare`, what holds it has given its label already. */
export function PartField({ part, path, label, bare }: { part: Part; path: Path; label?: string; bare?: boolean }) {
  const [caption, hint] = captionOf(part);
  const props = { part, path, label: label ?? caption };
  if (isCompound(part) && !isTicked(part)) {
    return (
      <fieldset class="group">
        <legend class={bare ? "visually-hidden" : undefined}>{props.label}</legend>
        {hint && <small>{hint}</small>}
        <Compound {...props} />
      </fieldset>
    );
  }
  return (
    <div class={isTicked(part) || (part.form === "string" && part.most > longestLine) ? "wide" : undefined}>
      {isTicked(part) ? <Ticks {...props} /> : <ScalarField {...props} />}
      {hint && <small>{hint}</small>}
      <Faults path={path} />
    </div>
  );
}
