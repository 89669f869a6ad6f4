import type { Options } from '../rules/options.ts';

export function manual({ mode, health, boardDamage, freePower }: Options): string {
  const marking = `
## Your mark sends them

X starts, anywhere. Take turns to put a mark on a cell. Its place on its small board picks the board where your opponent
must play next: a top right cell sends them to the top right board.

Three in a row wins a small board. A won or full board is closed, and whoever is sent to one may play anywhere.
A drawn board counts for nobody.

## Winning

- **KO:** win three boards in a row.
`;
  if (mode === 'classic') return `${marking}- If every board closes first, the match is a draw.`;
  return `${marking}- **TKO:** take all ${health} of your opponent's health. Winning a board deals ${boardDamage}.
- If every board closes first, more health wins, and equal health draws.

## Powers

Each player takes the cards of one deck, and lays them face up. The gems on a card are its uses: cover one each time.

A mark may carry one power, if that would do something. The mark is made first, and the power follows.
No power ever makes three in a row. Put a {ward} ward, a {bounty} bounty or an {anchor} anchor on its board until it is spent.

Your opponent's _weakest_ board is the first open one with the fewest of their marks.

${freePower ? 'X moves first, so the first power that O plays is free: it spends no gem.' : ''}
`;
}
