import { z } from 'zod';
import { announce, Button, Choice, definePreference, Prompt } from '../../../ui/index.ts';
import { mayLiftOff, whyIllegal } from '../rules/legal.ts';
import type { State } from '../rules/state.ts';
import { zoneName } from '../rules/wording.ts';
import type { Manifest, World } from '../rules/world.ts';
import { NEXT_ZONE } from './actions.ts';
import { factsOf, warningsFor, type Danger } from './forecast.ts';

const DETAILS = ['detailed', 'compact', 'off'] as const;

type Detail = (typeof DETAILS)[number];

const useChosenDetail = definePreference({
  name: 'smuggler.zone-panel',
  noun: 'Smuggler setting',
  version: 1,
  schema: z.enum(DETAILS).nullable(),
  usual: null,
  merge: 'newer',
});

/** How much the panel says, and the function that steps to the next setting. */
export function useDetail(narrow: boolean): [Detail, () => void] {
  const [chosen, choose] = useChosenDetail();
  const detail = chosen ?? (narrow ? 'compact' : 'detailed');
  const step = () => {
    const next = DETAILS[(DETAILS.indexOf(detail) + 1) % DETAILS.length];
    choose(next);
    announce(`Zone panel: ${next}`);
  };
  return [detail, step];
}

interface ZonePanelProps {
  readonly world: World;
  readonly state: State;
  readonly load: Manifest;
  readonly dangers: readonly Danger[];
  readonly zone: number;
  readonly detail: Detail;
  readonly onSelect: (zone: number) => void;
  readonly onDetail: () => void;
}

function Forecast({ world, state, load, dangers, zone, detail }: ZonePanelProps) {
  if (mayLiftOff(world, state)) {
    return <p data-verdict="safe">Lift off now, and the job is done. Nothing can go wrong.</p>;
  }
  const warnings = warningsFor(world, state, dangers, zone);
  const [to] = world.places[state.at].neighbours;
  const grounded = zone === state.at && to !== undefined && whyIllegal(world, state, { to, load });
  return (
    <>
      {grounded && <p data-verdict="grounded">{grounded}</p>}
      {warnings.map(({ cause, condition }) => (
        <p key={cause} data-verdict="danger">
          <strong>{condition}:</strong> {cause}
        </p>
      ))}
      {!grounded && warnings.length === 0 && (
        <p data-verdict="safe">Nothing would go wrong at {zoneName(world, zone)} if you fly now.</p>
      )}
      {detail === 'detailed' &&
        factsOf(world, state, load, zone).map((fact, index) => <p key={index}>{fact}</p>)}
    </>
  );
}

export function ZonePanel(props: ZonePanelProps) {
  const { world, state, zone, detail, onSelect, onDetail } = props;
  const aftermath = state.defeat ? 'Rewind to try another way.' : 'The job is done.';
  const playing = !state.defeat && !state.won;
  const choices = world.places.map((_, index) => [index, zoneName(world, index)] as const);
  return (
    <section className="smuggler-panel" aria-label="Zone panel" data-detail={detail}>
      <div className="smuggler-row-title">
        <h3>Look ahead {detail !== 'off' && <Prompt action={NEXT_ZONE} />}</h3>
        <Button look="quiet" icon="sliders" label={`Zone panel: ${detail}`} onPress={onDetail}>
          {detail}
        </Button>
      </div>
      {detail !== 'off' && (
        <>
          <Choice label="Zone to look at" value={zone} choices={choices} onChange={onSelect} />
          <div className="smuggler-forecast" aria-live="polite">
            {playing ? <Forecast {...props} /> : <p>{aftermath}</p>}
          </div>
        </>
      )}
    </section>
  );
}
