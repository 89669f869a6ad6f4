import { cssVariables } from '../../ui/index.ts';
import type { Parts } from './parts.ts';

const SHOWN = 5;

/** The front page's picture: a few of the game's own pieces, fanned out on its cloth. */
export function Poster({ parts: { manifest, faces } }: { readonly parts: Parts }) {
  const cards = manifest.pieces.filter(({ sheet }) => sheet !== undefined);
  const pool = cards.length > 0 ? cards : manifest.pieces;
  const count = Math.min(SHOWN, pool.length);
  const drawings = Array.from({ length: count }, (_, at) =>
    faces.piece(pool[Math.floor(((at + 0.5) * pool.length) / count)].id).front('full'),
  );
  const dice =
    manifest.dice
      .at(0)
      ?.sides.slice(-SHOWN)
      .map((side) => faces.die(side)) ?? [];
  const shown = count > 0 ? drawings : dice;
  return (
    <div className="table-poster" style={cssVariables({ cloth: faces.theme.table })} aria-hidden>
      {shown.map((drawing, at) => (
        <span key={at} style={cssVariables({ offset: at - (shown.length - 1) / 2 })}>
          {drawing}
        </span>
      ))}
    </div>
  );
}
