// How the game looks, on screen and on paper. A change here never makes the bots learn again.
import { defineLook } from 'playbench/tabletop';

export default defineLook({
  tagline: 'Build a fleet of airships, and race to glory.',
  theme: 'night',
  colours: { courier: 'brown', ballast: 'grey' },
});
