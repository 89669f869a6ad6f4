// How the game looks, on screen and on paper. A change here never makes the bots learn again.
import { defineLook } from 'playbench/tabletop';

export default defineLook({
  tagline: 'Say how many tricks you will take, and take just so many.',
  theme: 'felt',
});
