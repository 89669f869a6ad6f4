import { MOST_STARS } from '../../rules/campaign.ts';

const STAR = 'M0-10l3 6.4 7 .9-5.200 4.800 1.400 6.900L0 5.600-6.200 9l1.400-6.900L-10-2.700l7-.9z';

export function Stars({ earned }: { readonly earned: number }) {
  return (
    <svg
      className="smuggler-stars"
      viewBox="-12 -12 72 24"
      role="img"
      aria-label={`${earned} of ${MOST_STARS} stars`}
    >
      {Array.from({ length: MOST_STARS }, (_, star) => (
        <g key={star} transform={`translate(${star * 24})`}>
          <path
            d={STAR}
            data-earned={star < earned}
            style={{ animationDelay: `${0.2 + star * 0.2}s` }}
          />
        </g>
      ))}
    </svg>
  );
}
