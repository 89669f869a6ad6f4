import { InputError } from '../../../engine/index.ts';
import { ENTITY_IDS, type EntityId } from '../content/entities.ts';
import type { Edit } from './grid/edit.ts';

export type Move =
  | { readonly kind: 'run'; readonly ticks: number }
  | { readonly kind: 'try' | 'reset' }
  | { readonly kind: 'open' | 'undo' | 'redo'; readonly entity: EntityId }
  | {
      readonly kind: 'press';
      readonly entity: EntityId;
      readonly at: string;
      readonly button: string;
    }
  | { readonly kind: 'edit'; readonly entity: EntityId; readonly edits: readonly Edit[] };

export function formatEdit(edit: Edit): string {
  switch (edit.kind) {
    case 'put':
      return `put/${edit.type}/${edit.at}`;
    case 'turn':
    case 'take':
      return `${edit.kind}/${edit.at}`;
    case 'move':
      return `move/${edit.at}/${edit.to}`;
    case 'set':
      return `set/${edit.at}/${edit.key}/${edit.value}`;
    case 'wire':
      return ['wire', edit.from, edit.to, ...(edit.path ?? [])].join('/');
    case 'cut':
      return `cut/${edit.port}`;
    case 'clear':
      return 'clear';
  }
}

export function formatMove(move: Move): string {
  if (move.kind === 'run') return `t${move.ticks}`;
  if (move.kind === 'edit') return `${move.entity}/${move.edits.map(formatEdit).join(',')}`;
  if (move.kind === 'press') return `${move.entity}/press/${move.at}/${move.button}`;
  return 'entity' in move ? `${move.entity}/${move.kind}` : move.kind;
}

const notAMove = () =>
  new InputError(
    'Moves look like t10, try, reset, lamp/put/constant/b3 or lamp/wire/b3.out/g3.in.',
  );

function parseEdit(text: string): Edit {
  const [kind, ...words] = text.split('/');
  const [first, second, ...rest] = words;
  const has = (count: number) => words.length === count && !words.includes('');
  if (kind === 'clear' && has(0)) return { kind };
  if (kind === 'put' && has(2)) return { kind, type: first, at: second };
  if ((kind === 'turn' || kind === 'take') && has(1)) return { kind, at: first };
  if (kind === 'move' && has(2)) return { kind, at: first, to: second };
  if (kind === 'set' && has(3)) return { kind, at: first, key: second, value: Number(rest[0]) };
  if (kind === 'cut' && has(1)) return { kind, port: first };
  if (kind !== 'wire' || words.length < 2) throw notAMove();
  return { kind, from: first, to: second, ...(rest.length > 0 && { path: rest }) };
}

export function parseMove(text: string): Move {
  if (/^t\d+$/.test(text)) return { kind: 'run', ticks: Number(text.slice(1)) };
  if (text === 'try' || text === 'reset') return { kind: text };
  const entity = ENTITY_IDS.find((id) => text.startsWith(`${id}/`));
  if (!entity) throw notAMove();
  const rest = text.slice(entity.length + 1);
  if (rest === 'open' || rest === 'undo' || rest === 'redo') return { kind: rest, entity };
  const [kind, at, button] = rest.split('/');
  if (kind === 'press' && button) return { kind, entity, at, button };
  return { kind: 'edit', entity, edits: rest.split(',').map(parseEdit) };
}
