// The checks that no single position can settle. Each plays games of its own, and compares them.
import type { Finding } from '../finding.ts';
import type { Subject } from '../subject.ts';
import { misleadingCutoff } from './cutoff.ts';
import { mergingKey } from './puzzle-key.ts';
import { secrets } from './secrets.ts';
import { stalling } from './stalling.ts';

export const PROBE_NAMES = ['secrets', 'stalling', 'key', 'cutoff'] as const;
export type ProbeName = (typeof PROBE_NAMES)[number];

export const PROBES: Record<ProbeName, (subject: Subject) => Finding[]> = {
  secrets,
  stalling,
  key: mergingKey,
  cutoff: misleadingCutoff,
};
