// Which of an action's choices the others may be told, and what they can infer from it.
import { isList } from '../../engine/json.ts';
import { Rng } from '../../engine/rng.ts';
import type { Seat } from '../../engine/rules.ts';
import { isPiece, kindOf } from '../pieces.ts';
import type { Stage } from '../stage.ts';
import { cloneState } from '../state.ts';
import { call } from './deed.ts';
import type { Path } from './paths.ts';

const SPARE = new Rng('rehearsal');
const SPARE_START = SPARE.save();

/**
 * The places of the choices that stay the mover's secret: pieces that were chosen from what not all
 * can see, unless the first thing that the effect does with them is to show them. `rehearse` runs that effect.
 */
export function concealedIn(stage: Stage, path: Path, seat: Seat, rehearse: () => void): number[] {
  const { deed, chosen } = path;
  if (deed.isSecret) return [...chosen.keys()];
  const { state, rng, emit } = stage;
  const doubts = deed.choices.flatMap((choice, at) => {
    const kinds = piecesIn(chosen[at]);
    if (kinds.length === 0) return [];
    const sources = new Set<object>();
    stage.enter(state);
    stage.reader = seat;
    stage.secretsRead = sources;
    choice.options(seat, chosen.slice(0, at));
    return sources.size > 0 ? { at, kinds, sources } : [];
  });
  const named: { zone: object; kind: number; isShown: boolean }[] = [];
  if (doubts.length > 0) {
    SPARE.restore(SPARE_START);
    stage.enter(cloneState({ ...state, memories: null }), SPARE);
    stage.witness = (zone, kind, isShown) => named.push({ zone, kind, isShown });
    try {
      rehearse();
    } catch {
      // The real effect will meet the same fault, under its own name.
    }
  }
  stage.enter(state, rng, emit);
  const isShown = (sources: ReadonlySet<object>, kind: number) => {
    const first = named.findIndex((one) => one.kind === kind && sources.has(one.zone));
    return first >= 0 && named.splice(first, 1)[0].isShown;
  };
  return doubts.flatMap(({ at, kinds, sources }) =>
    kinds.every((kind) => isShown(sources, kind)) ? [] : at,
  );
}

function piecesIn(value: unknown): number[] {
  if (isList(value)) return value.flatMap(piecesIn);
  return isPiece(value) ? [kindOf(value)] : [];
}

/** Whether an action's last choice had to follow if it could, and didn't. */
export function failsToFollow({ deed, chosen }: Path, seat: Seat): boolean {
  const follow = deed.choices[chosen.length - 1]?.follow;
  return follow !== undefined && call(follow, seat, chosen) !== true;
}

/** Everyone learns that the zone held nothing that follows, unless telling that takes a secret. */
export function noteVoid(stage: Stage, { deed, chosen }: Path, seat: Seat): void {
  const { state, rng, emit, pieces } = stage;
  const { zone, test, follow } = deed.choices[chosen.length - 1];
  const before = chosen.slice(0, -1);
  const [kind] = piecesIn(chosen.at(-1));
  const secrets = new Set<object>();
  stage.reader = seat;
  stage.secretsRead = secrets;
  const place = zone?.(seat, before);
  const following = pieces.sheets[kind].filter((card) =>
    [follow, test].every((rule) => !rule || rule(seat, ...before, card) === true),
  );
  stage.enter(state, rng, emit);
  if (secrets.size === 0) place?.revealLack((card) => following.includes(card));
}
