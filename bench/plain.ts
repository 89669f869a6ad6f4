// Search on plain rules, with no `fast` members: its iterations as a share of bare random games.
import { execFileSync } from 'node:child_process';
import { verdict, whole } from './parts/measure.ts';
import { withConnectFour } from './parts/tutorial.ts';

/** The searches that `normal` and `hard` make. */
const SIZES = [300, 3000];

/** A round makes about so many iterations. */
function measure(title: string, rules: string, perRound: number, target: number): void {
  for (const size of SIZES) {
    const given = [rules, `${size}`, `${Math.ceil(perRound / size)}`];
    const args = [...process.execArgv, 'bench/parts/plain-share.ts', ...given];
    const [share, perSecond] = execFileSync(process.execPath, args)
      .toString()
      .split(' ')
      .map(Number);
    const figure = `${(share * 100).toFixed(0)}%, or ${whole(perSecond)} a second`;
    verdict(`${title}, ${whole(size)} iterations`, figure, `${target}%`, share >= target / 100);
  }
}

await withConnectFour((folder) => measure('Connect Four', folder, 30_000, 90));
measure('Pig to 100', 'tests/games/pig-to-100.ts', 30_000, 60);
measure('Night Market', 'tests/games/night-market', 1500, 60);
