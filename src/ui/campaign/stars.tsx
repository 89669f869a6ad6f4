import { t } from '../language/words.ts';

export const MOST_STARS = 3;

const STAR = 'M12 2l3 6.6 7 .8-5.2 4.9 1.4 7.1-6.2-3.6-6.2 3.6 1.4-7.1L2 9.4l7-.8z';

export function Stars({ earned }: { readonly earned: number }) {
  return (
    <span
      className="level-stars"
      role="img"
      aria-label={t('{earned} of {stars} stars', { earned, stars: MOST_STARS })}
    >
      {Array.from({ length: MOST_STARS }, (_, star) => (
        <svg key={star} viewBox="0 0 24 24" data-earned={star < earned}>
          <path d={STAR} />
        </svg>
      ))}
    </span>
  );
}
