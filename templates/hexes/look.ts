// How the game looks, on screen and on paper. A change here never makes the bots learn again.
import { defineLook } from 'playbench/tabletop';

export default defineLook({
  tagline: 'Grow an island, and camp on the best of it.',
  theme: 'sea',
  columns: { type: 'land' },
  layout: { hidden: ['newest'] },
});
