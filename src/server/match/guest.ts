import type { Update } from '../../engine/online/updates.ts';

/** One connection to a match. */
export interface Guest {
  /** The digest of its token, which decides its seat. */
  readonly digest: string;
  send(update: Update): void;
  dismiss(closeCode: number): void;
}
