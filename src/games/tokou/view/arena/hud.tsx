import { cssVariables } from '../../../../ui/index.ts';
import type { Seat } from '../../../../engine/index.ts';
import { Glyph } from '../art/glyph.tsx';
import { Portrait } from '../art/portrait.tsx';
import { standingsAt } from '../../rules/beats.ts';
import { KEYWORDS } from '../wording.ts';
import type { ArenaProps } from './arena.tsx';

const STATUSES = ['guard', 'parry', 'dodge', 'charge', 'burn', 'stun'] as const;

/** Health, energy and statuses of both fighters, and the turn between them. */
export function Hud(props: ArenaProps) {
  const { turn } = props.beat?.reveal ?? props.scene.frame.view;
  return (
    <div className="tokou-hud">
      <Corner {...props} seat={0} />
      <h2 className="tokou-turn">
        <small>Turn</small> <b key={turn}>{turn}</b>
      </h2>
      <Corner {...props} seat={1} />
    </div>
  );
}

function Corner({ table, looks, scene, beat, seat }: ArenaProps & { readonly seat: Seat }) {
  const { view, outcome } = scene.frame;
  const standing = (beat ? standingsAt(beat) : view.corners)[seat];
  const { health, energy, held } = standing;
  const { initiative } = beat?.reveal ?? view;
  const player = scene.players[seat];
  const name = table.names[seat];
  const full = table.options.health;
  const { ready } = view.corners[seat];
  return (
    <section
      className="tokou-corner"
      data-seat={seat}
      aria-label={`${name}, on the ${seat === 0 ? 'left' : 'right'}`}
    >
      <div className="tokou-medal" style={cssVariables({ colour: looks[seat].colour })}>
        <Portrait
          look={looks[seat]}
          mood={health === 0 ? 'out' : health * 4 <= full ? 'fierce' : 'calm'}
        />
      </div>
      <p className="tokou-name">
        <b>{name}</b> <bdi>{player.you ? 'You' : player.name}</bdi>
      </p>
      <div
        className="tokou-health"
        role="meter"
        aria-label="Health"
        aria-valuenow={health}
        aria-valuemin={0}
        aria-valuemax={full}
        data-low={health * 4 <= full}
        style={cssVariables({ share: health / full })}
      >
        <b>{health}</b>
      </div>
      <ul className="tokou-chips">
        <li title="Energy">
          <Glyph name="energy" /> {energy} <span className="visually-hidden">energy</span>
        </li>
        <li title="Cards in hand">
          <Glyph name="cards" /> {held} <span className="visually-hidden">cards</span>
        </li>
        {STATUSES.filter((status) => standing[status] > 0).map((status) => (
          <li key={status} title={`${KEYWORDS[status].name}: ${KEYWORDS[status].meaning}`}>
            <Glyph name={status} /> {standing[status]}{' '}
            <span className="tokou-word">{KEYWORDS[status].name}</span>
          </li>
        ))}
        {initiative === seat && (beat ?? !outcome) && (
          <li className="tokou-first" title="Strikes first this turn">
            <Glyph name="first" /> First
          </li>
        )}
        {!beat && !outcome && (ready || !player.you) && (
          <li data-ready={ready}>{ready ? 'Ready' : 'Planning…'}</li>
        )}
      </ul>
    </section>
  );
}
