// The designer's own formulas. The tools' battles run them, and the campaign's don't.
import { InputError } from '../../../engine/index.ts';
import { defineWorkshop, useDrafts, type MatchRequest } from '../../../ui/index.ts';
import { benchSchema, formatBench, MOST_PINS, parseBench } from '../rules/formula-file.ts';
import type { Bench, Formulas, Pin } from '../rules/formula-file.ts';
import { VARIABLES } from '../rules/formula.ts';
import { STANDARD_FORMULAS } from '../rules/options.ts';
import { campaign, useCamp } from '../view/campaign.ts';

const pinText = ({ formula, inputs, expected }: Pin) =>
  [formula, expected, ...VARIABLES.map((name) => inputs[name])].join();

/** A file's formulas replace the bench's. Its pins join the bench's, which then test them. */
export function withImported(present: Bench, { formulas, pins }: Bench): Bench {
  const known = new Set(present.pins.map(pinText));
  const all = [...present.pins, ...pins.filter((pin) => !known.has(pinText(pin)))];
  if (all.length <= MOST_PINS) return { formulas, pins: all };
  throw new InputError(
    `Nothing was imported: that would make ${all.length} pins, and the limit is ${MOST_PINS}. Press New, and import it there.`,
  );
}

export const benches = defineWorkshop({
  name: 'nyqist.formulas',
  noun: 'Formula set',
  version: 2,
  schema: benchSchema,
  blank: { formulas: STANDARD_FORMULAS, pins: [] },
  file: { read: parseBench, write: formatBench },
  combine: withImported,
});

/** The formulas on the bench, with the camp's way of keeping time. `undefined` until they are read. */
export function useHouseRules() {
  const [camp] = useCamp();
  const sets = useDrafts(benches);
  if (!camp || !sets) return undefined;
  const formulas = sets.find(({ isOpen }) => isOpen)?.value.formulas ?? STANDARD_FORMULAS;
  return { mode: camp.mode, pace: camp.pace, formulas };
}

/** The party's next battle, as a playtest of these formulas. */
export async function trialOf(formulas: Formulas): Promise<MatchRequest> {
  const { level, changes } = await campaign.request();
  return { level, changes: { ...changes, formulas }, origin: { kind: 'editor' } };
}
