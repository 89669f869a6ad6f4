import { Worker } from 'node:worker_threads';
import { z } from 'zod';
import { messageOf } from '../../engine/errors.ts';
import type { Changes } from '../../engine/changes.ts';
import type { Source } from '../../engine/sheets/sheet-file.ts';
import type { Contents } from '../box/read-box.ts';
import type { About } from './about.ts';

const PATIENCE_SECONDS = 60;

export const inquirySchema = z.object({
  location: z.string(),
  flags: z.object({ set: z.array(z.string()).optional(), level: z.string().optional() }),
});

export type Inquiry = z.infer<typeof inquirySchema>;

interface Found extends About, Contents {
  /** What `--set` and `--level` ask for. */
  readonly changes: Changes;
  readonly level: string | undefined;
  readonly sheets: Record<string, Source>;
}

/** `opened` lists the files that the flags led to, missing ones too. */
export type Inspection = { readonly opened: readonly string[] } & (
  { readonly found: Found } | { readonly problem: string }
);

/** Loads a game as its files now stand, and sets up one match of it. */
export async function inspectGame(inquiry: Inquiry): Promise<Inspection> {
  const worker = new Worker(new URL('./inspect-worker.js', import.meta.url), {
    workerData: inquiry,
  });
  const inspection = await new Promise<Inspection>((resolve) => {
    const fail = (problem: string) => resolve({ opened: [], problem });
    const stuck = `Loading the rules, or their setup, did not finish in ${PATIENCE_SECONDS} s.`;
    setTimeout(fail, PATIENCE_SECONDS * 1000, stuck).unref();
    worker.once('message', resolve);
    worker.once('error', (error) => fail(messageOf(error)));
    worker.once('exit', () => fail('The rules ended the program that loaded them.'));
  });
  void worker.terminate();
  return inspection;
}
