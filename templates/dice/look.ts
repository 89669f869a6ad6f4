// How the game looks, on screen and on paper. A change here never makes the bots learn again.
import { defineLook } from 'playbench/tabletop';

export default defineLook({
  tagline: 'Fill the orders on the quay, and mind the sharks.',
  theme: 'sea',
  // Along a card's edge, show only what the order needs.
  columns: { stats: ['fish', 'crab', 'net'] },
});
