import type { Character, Look } from '../../rules/floor.ts';
import { BODIES } from './bodies.tsx';
import { GOLD, INK, OUTLINE } from './palette.ts';

const EYES = [39, 61];
const SPIRAL = 'M0 0a1.5 1.5 0 013 0 3.2 3.2 0 01-6.4 0 4.8 4.8 0 019.6 0';
const STAR = 'M0-8l2.4 5.4L8-2.5 3.8 1.5 5 7.5 0 4.5l-5 3 1.2-6L-8-2.5l5.6-.1z';

function Eyes({ dizzy }: { readonly dizzy: boolean }) {
  return EYES.map((x) => (
    <g key={x} transform={`translate(${x} 44)`} strokeWidth={1.8}>
      <circle r={dizzy ? 9 : 7} fill="#fff" />
      {dizzy ? (
        <path className="zulzo-spin" d={SPIRAL} fill="none" />
      ) : (
        <circle className="zulzo-glance" r={2.6} fill={INK} />
      )}
    </g>
  ));
}

function Bucket() {
  return (
    <g transform="rotate(-6 50 40)">
      <path d="M19 56q31 42 62 0" fill="none" stroke="#cfd6df" />
      <path d="M27 3h46l11 55q-34 9-68 0z" fill="#9aa6b5" />
      <path d="M24 17q26 6 52 0M19 46q31 8 62 0" fill="none" strokeWidth={1.6} />
      <path d="M44 28q0-6 7-6t6 6q-1 3-6 6v3m0 5v.5" fill="none" strokeWidth={3.4} />
    </g>
  );
}

export function InhabitantShape({ who, look }: { readonly who: Character; readonly look: Look }) {
  return (
    <g {...OUTLINE} className="zulzo-body" data-look={look} data-who={who}>
      {BODIES[who]}
      {look === 'bucket' ? <Bucket /> : <Eyes dizzy={look === 'dizzy'} />}
      {look === 'dizzy' &&
        [20, 50, 80].map((x) => (
          <g key={x} transform={`translate(${x} ${x === 50 ? 2 : 10})`}>
            <path className="zulzo-spin" d={STAR} fill={GOLD} strokeWidth={1.5} />
          </g>
        ))}
    </g>
  );
}

export function Inhabitant(props: { readonly who: Character; readonly look: Look }) {
  return (
    <svg className="zulzo-figure" viewBox="0 0 100 110" aria-hidden>
      <ellipse cx={50} cy={107} rx={36} ry={5} opacity={0.3} />
      <InhabitantShape {...props} />
    </svg>
  );
}
