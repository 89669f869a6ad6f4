// The designer's own formulas. The tools' battles run them, and the campaign's don't.
import { defineStore, useRecord, type MatchRequest } from '../../../ui/index.ts';
import { benchSchema, type Formulas } from '../rules/formula-file.ts';
import { STANDARD_FORMULAS } from '../rules/options.ts';
import { campaign, ONLY, useCamp } from '../view/campaign.ts';

export const benches = defineStore({
  name: 'nyqist.formulas',
  noun: 'Nyqist formulas',
  version: 1,
  schema: benchSchema,
  merge: 'parts',
  usual: { formulas: STANDARD_FORMULAS, pins: [] },
});

/** The formulas on the bench, with the camp's way of keeping time. `undefined` until they are read. */
export function useHouseRules() {
  const [camp] = useCamp();
  const [bench, , loaded] = useRecord(benches, ONLY);
  if (!camp || !loaded) return undefined;
  return { mode: camp.mode, pace: camp.pace, formulas: bench?.formulas ?? STANDARD_FORMULAS };
}

/** The party's next battle, as a playtest of these formulas. */
export async function trialOf(formulas: Formulas): Promise<MatchRequest> {
  const { level, changes } = await campaign.request();
  return { level, changes: { ...changes, formulas }, origin: { kind: 'editor', page: 'formulas' } };
}
