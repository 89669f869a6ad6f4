import type { MatchReview } from '../../lab/match-review/findings.ts';
import { cssVariables } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';

const INKS = ['#ffcb47', '#6fc3ff', '#8be28f', '#ff9a8f', '#d3a6ff', '#7fe0d0'];
const DASHES = ['', '7 4', '2 4', '11 3 2 3'];

const styleOf = (seat: number) => ({
  stroke: INKS[seat % INKS.length],
  strokeDasharray: DASHES[seat % DASHES.length],
});

interface GraphProps {
  readonly review: MatchReview | undefined;
  readonly names: readonly string[];
  readonly length: number;
  readonly position: number;
  readonly jump: (position: number) => void;
}

/** Each side's chances through the match. It is also the slider by which to move through it. */
export function ChancesGraph({ review, names, length, position, jump }: GraphProps) {
  const { chances = [], marks = [] } = review ?? {};
  const seats = [...names.keys()].filter((seat) =>
    chances.some(({ scores }) => scores[seat] !== null),
  );
  const across = (at: number) => (100 * Math.max(0, at)) / Math.max(1, length);
  const nearest = (at: number) => chances.findLast((one) => one.position <= at);
  const lineOf = (seat: number) =>
    chances
      .map((one) => `${across(one.position)},${100 - 100 * (one.scores[seat] ?? 0)}`)
      .join(' ');
  const shareOf = (seat: number) => {
    const score = nearest(position)?.scores[seat];
    return typeof score === 'number' && position <= (chances.at(-1)?.position ?? 0)
      ? `${Math.round(score * 100)}%`
      : '…';
  };
  return (
    <div className="review-chances">
      <div className="review-graph" data-empty={review?.done === 1 && chances.length === 0}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
          <path className="review-level" d="M0 50H100" />
          {seats.toReversed().map((seat) => (
            <polyline key={seat} points={lineOf(seat)} style={styleOf(seat)} />
          ))}
          <path className="review-now" d={`M${across(position)} 0V100`} />
        </svg>
        {marks.map(({ kind, position: at, seat }) => (
          <span
            key={`${kind} ${at} ${seat}`}
            className="review-sign"
            data-kind={kind}
            style={cssVariables({
              x: `${across(at + 1)}%`,
              y: `${100 - 100 * (nearest(at + 1)?.scores[seat] ?? 0.5)}%`,
            })}
          />
        ))}
        <input
          type="range"
          aria-label={t('Move')}
          aria-valuetext={[
            t('{position} of {length}', { position, length }),
            ...seats.map((seat) => `${names[seat]} ${shareOf(seat)}`),
          ].join(', ')}
          min={0}
          max={length}
          value={position}
          onChange={({ target }) => jump(target.valueAsNumber)}
        />
      </div>
      <ul className="review-legend">
        {seats.map((seat) => (
          <li key={seat}>
            <svg viewBox="0 0 24 6" aria-hidden>
              <path d="M0 3h24" style={styleOf(seat)} />
            </svg>
            {names[seat]} <b>{shareOf(seat)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
