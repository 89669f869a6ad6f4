// The panel's state is in the address, so that it outlasts a reload and a change of rules.
import { useLocation, useSearchParams } from 'react-router';
import { z } from 'zod';

export const TABS = ['bots', 'rules', 'presets'] as const;

export type Tab = (typeof TABS)[number];

const PARAMETER = 'tuning';

const arrivalSchema = z.object({
  account: z.string(),
  whole: z.boolean(),
  /** The match under the earlier rules, if it had any moves. */
  previous: z.string().optional(),
});

/** How a change of rules led to this match. */
export type Arrival = z.infer<typeof arrivalSchema>;

/** `tab` is `undefined` while the panel is off. */
export function usePanelState() {
  const [parameters, setParameters] = useSearchParams();
  const arrival = arrivalSchema.safeParse(useLocation().state).data;
  const tab = TABS.find((name) => name === parameters.get(PARAMETER));
  const show = (next: Tab | undefined) =>
    setParameters(next ? { [PARAMETER]: next } : {}, { replace: true, state: arrival });
  return { tab, show, arrival };
}
