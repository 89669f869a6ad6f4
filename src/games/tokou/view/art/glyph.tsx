import type { Effect } from '../../rules/designs.ts';

export type GlyphName = Effect | 'energy' | 'cards' | 'first' | 'swap' | 'book';

export const PATHS: Readonly<Record<GlyphName, string>> = {
  damage:
    'M12 0l2.6 7.2L22 4l-3.6 7L24 15l-7.4 1L17 24l-5.4-5.6L5 23l1.6-7.6L0 12l7-2.4L4 2l5.8 4.4z',
  pierce: 'M23 1l-3 12-3-3L4 23l-3-3L14 7l-3-3zM3 8l3-2 3 3-2 2zM13 17l2-2 3 3-2 3z',
  stun: 'M8 1l2 5 5 2-5 2-2 5-2-5-5-2 5-2zM17 10l1.8 4.2L23 16l-4.2 1.8L17 22l-1.8-4.2L11 16l4.2-1.8zM5 18l2 2-2 2-2-2z',
  burn: 'M12 0c1 6 9 8 9 15a9 9 0 0 1-18 0c0-3 2-5 3-7 1 2 1 3 3 3-1-4 0-8 3-11zm0 13c-5 5-2 8 0 8s5-3 0-8z',
  drain: 'M10 0L1 13h6l-2 11 10-14H9l4-10zM18 8h3v8h3l-4.5 7-4.5-7h3z',
  guard: 'M12 1l10 3v8c0 6-5 9-10 11C7 21 2 18 2 12V4zm0 4v14c3-1 6-3 6-7V7z',
  parry:
    'M1 1l5 1 12 13 2-2 2 2-2 2 3 3-3 3-3-3-2 2-2-2 2-2L2 6zM23 1l-1 5-5 5-4-4 5-5zM7 13l4 4-7 6-3-3z',
  dodge:
    'M1 7h12c4 0 3-4 0-3l-1-3c9-2 10 9 1 9H1zM4 12h14c8 0 7 11-1 10v-3c4 0 4-4 1-4H4zM1 17h11v3H1z',
  charge: 'M12 0l10 9v5L12 6 2 14V9zM12 10l10 9v5l-10-8-10 8v-5z',
  heal: 'M12 22C-6 10 4-4 12 6c8-10 18 4 0 16z',
  draw: 'M4 1h16v22H4zm6.5 6v3.5H7v3h3.5V17h3v-3.5H17v-3h-3.5V7z',
  energy: 'M11 0L3 14h7l-2 10L21 9h-7l4-9z',
  cards: 'M9 2h14v20H9zM7 4v18L1 6z',
  first: 'M3 1h3v22H3zM7 2h16l-5 6 5 6H7z',
  swap: 'M1 7l7-6v4h13v4H8v4zM23 17l-7 6v-4H3v-4h13v-4z',
  book: 'M1 3q6-1 10 2v17q-4-3-10-2zM23 3q-6-1-10 2v17q4-3 10-2z',
};

export function Glyph({ name }: { readonly name: GlyphName }) {
  return (
    <svg className="tokou-glyph" data-glyph={name} viewBox="0 0 24 24" aria-hidden>
      <path d={PATHS[name]} fillRule="evenodd" />
    </svg>
  );
}
