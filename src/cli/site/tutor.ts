import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { z } from 'zod';
import { tell } from '../print.ts';
import { inquirySchema } from './inspect.ts';

export const assignmentSchema = inquirySchema.extend({ data: z.string() });

export type Assignment = z.infer<typeof assignmentSchema>;

const newsSchema = z.object({ note: z.string().optional(), strategy: z.string().optional() });

export type News = z.infer<typeof newsSchema>;

/**
 * Learns an author's game beside a running site. A process of its own sees the files as they now
 * stand, and can have every core at a low priority.
 */
export class Tutor {
  private child: ChildProcess | undefined;

  constructor(private readonly note: (note: string) => void = tell) {}

  /** Gives the strategy's text, or nothing if there is none or the work was given up for newer. */
  async learn(assignment: Assignment): Promise<string | undefined> {
    this.stop();
    const script = new URL('./tutor-process.js', import.meta.url);
    const child = fork(script, [JSON.stringify(assignment)], {
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    this.child = child;
    let learned: string | undefined;
    child.on('message', (message) => {
      const { note, strategy } = newsSchema.safeParse(message).data ?? {};
      if (note !== undefined && child === this.child) this.note(note);
      learned ??= strategy;
    });
    await once(child, 'close').catch(() => undefined);
    return child === this.child ? learned : undefined;
  }

  stop(): void {
    this.child?.kill();
    this.child = undefined;
  }
}
