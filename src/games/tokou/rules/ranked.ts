// What the server of Holders' mode and its page say to each other. Change these only by adding.
import { z } from 'zod';

export const termsSchema = z.union([
  z.object({ enabled: z.literal(false) }),
  z.object({
    enabled: z.literal(true),
    chainId: z.int(),
    collection: z.string(),
    reward: z.int(),
    dailyCap: z.int(),
    leaderboard: z.array(z.object({ address: z.string(), balance: z.int(), wins: z.int() })),
  }),
]);

export const accountSchema = z.object({
  address: z.string(),
  balance: z.int(),
  wins: z.int(),
  /** Points credited since midnight, UTC. */
  today: z.int(),
});

export type Terms = z.infer<typeof termsSchema>;
export type Account = z.infer<typeof accountSchema>;

export function shortAddress(address: string): string {
  return `${address.slice(0, 6)}…${address.slice(-4)}`;
}
