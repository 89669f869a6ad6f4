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
    let learned: News = {};
    const pass = ({ note }: News) => note !== undefined && child === this.child && this.note(note);
    child.on('message', (message) => {
      const news = newsSchema.safeParse(message).data ?? {};
      if (news.strategy === undefined) pass(news);
      else learned = news;
    });
    await once(child, 'close').catch(() => undefined);
    // The note that comes with a strategy says that it is in use, so it waits until then.
    pass(learned);
    return child === this.child ? learned.strategy : undefined;
  }

  stop(): void {
    this.child?.kill();
    this.child = undefined;
  }
}
