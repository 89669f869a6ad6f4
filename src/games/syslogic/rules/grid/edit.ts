import type { REFUSALS } from '../../content/refusals.ts';
import { initialSettings, MODULES } from '../tiles.ts';
import { cellOf, CELLS, partAt, socketAt } from './layout.ts';
import type { Layout, Part, Wire } from './layout.ts';
import { isClear, route } from './route.ts';

export type Edit =
  | { readonly kind: 'put'; readonly type: string; readonly at: string }
  | { readonly kind: 'turn' | 'take'; readonly at: string }
  | { readonly kind: 'move'; readonly at: string; readonly to: string }
  | { readonly kind: 'set'; readonly at: string; readonly key: string; readonly value: number }
  | {
      readonly kind: 'wire';
      readonly from: string;
      readonly to: string;
      readonly path?: readonly string[];
    }
  | { readonly kind: 'cut'; readonly port: string }
  | { readonly kind: 'clear' };

export type Refusal = keyof typeof REFUSALS;

function without(layout: Layout, goes: (wire: Wire) => boolean): Layout {
  return { ...layout, wires: layout.wires.filter((wire) => !goes(wire)) };
}

const touches = (cell: string) => (wire: Wire) =>
  cellOf(wire.from) === cell || cellOf(wire.to) === cell;

/** A new wire replaces any at its two ports, and may be drawn from either end. */
function connect(
  layout: Layout,
  one: string,
  other: string,
  given?: readonly string[],
): Layout | Refusal {
  const [first, second] = [socketAt(layout, one), socketAt(layout, other)];
  if (!first || !second) return 'port';
  if (first.isOutput === second.isOutput) return 'direction';
  const [from, to] = first.isOutput ? [first, second] : [second, first];
  const freed = without(layout, (wire) => wire.from === from.name || wire.to === to.name);
  const path = given && isClear(freed, from, to, given) ? given : route(freed, from, to);
  if (!path) return 'route';
  return { ...freed, wires: [...freed.wires, { from: from.name, to: to.name, path }] };
}

/** Lays a part down, and routes anew its own wires and those that ran beneath it. */
function settle(layout: Layout, part: Part, old?: Part): Layout | Refusal {
  const holder = partAt(layout, part.at);
  if (!CELLS.includes(part.at) || layout.obstacles.includes(part.at)) return 'taken';
  if (holder && holder !== old) return 'taken';
  const isDisturbed = (wire: Wire) => wire.path.includes(part.at) || touches(old?.at ?? '')(wire);
  const follow = (port: string) => (cellOf(port) === old?.at ? part.at + port.slice(2) : port);
  const parts = old
    ? layout.parts.map((one) => (one === old ? part : one))
    : [...layout.parts, part];
  let result = without({ ...layout, parts }, isDisturbed);
  for (const wire of layout.wires.filter(isDisturbed)) {
    const joined = connect(result, follow(wire.from), follow(wire.to));
    if (typeof joined !== 'string') result = joined;
    // A turn sheds such a wire: otherwise a part could never be turned past a blocked side.
    else if (old?.at !== part.at) return joined;
  }
  return result;
}

function adjust(layout: Layout, part: Part, key: string, value: number): Layout | Refusal {
  const { settings = {} } = MODULES[part.type];
  if (!Object.hasOwn(settings, key)) return 'setting';
  const setting = settings[key];
  const fits =
    'choices' in setting ? value in setting.choices : value >= setting.min && value <= setting.max;
  if (!fits) return 'setting';
  const changed = { ...part, settings: { ...part.settings, [key]: value } };
  return { ...layout, parts: layout.parts.map((one) => (one === part ? changed : one)) };
}

/** The layout after an edit, or why there is none. The given layout is left as it is. */
export function edited(layout: Layout, edit: Edit, palette: readonly string[]): Layout | Refusal {
  if (edit.kind === 'clear')
    return { ...layout, parts: layout.parts.filter(({ fixed }) => fixed), wires: [] };
  if (edit.kind === 'wire') return connect(layout, edit.from, edit.to, edit.path);
  if (edit.kind === 'cut') {
    const rest = without(layout, ({ from, to }) => from === edit.port || to === edit.port);
    return rest.wires.length < layout.wires.length ? rest : 'nothing';
  }
  if (edit.kind === 'put') {
    const { type, at } = edit;
    if (!palette.includes(type)) return 'palette';
    return settle(layout, {
      type,
      at,
      turn: 0,
      settings: initialSettings(type),
      fixed: false,
      locked: false,
    });
  }
  const part = partAt(layout, edit.at);
  if (!part) return 'nothing';
  if (part.fixed) return 'fixed';
  switch (edit.kind) {
    case 'turn':
      return settle(layout, { ...part, turn: (part.turn + 1) % 4 }, part);
    case 'move':
      return settle(layout, { ...part, at: edit.to }, part);
    case 'set':
      return adjust(layout, part, edit.key, edit.value);
    case 'take':
      return without(
        { ...layout, parts: layout.parts.filter((one) => one !== part) },
        touches(part.at),
      );
  }
}

export interface Refused {
  readonly refusal: Refusal;
  readonly edit: Edit;
}

/** All of the edits, or none. */
export function editedAll(
  layout: Layout,
  edits: readonly Edit[],
  palette: readonly string[],
): Layout | Refused {
  let result = layout;
  for (const edit of edits) {
    const next = edited(result, edit, palette);
    if (typeof next === 'string') return { refusal: next, edit };
    result = next;
  }
  return result;
}
