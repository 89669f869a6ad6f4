import { expect } from 'vitest';
import type { Driver } from './drivers.ts';

/** The middle of the first such element that a press would reach. Runs in the page. */
function pointOn([selector, words]: string[]) {
  for (const element of document.querySelectorAll(selector)) {
    const name = element.getAttribute('aria-label') ?? element.textContent;
    if (!name.includes(words) || element.getAttribute('aria-disabled') === 'true') continue;
    const isMoving = document
      .getAnimations()
      .some(
        ({ playState, effect }) =>
          playState === 'running' &&
          effect.getTiming().iterations < Infinity &&
          effect.target.contains(element),
      );
    if (isMoving) continue;
    element.scrollIntoView({ block: 'nearest' });
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2].map(Math.round);
    if (element.contains(document.elementFromPoint(x, y))) return { x, y };
  }
  return null;
}

/** Runs in the page. */
const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => resolve(null)));

/** The moves of the match in the address, as the browser has stored them. Runs in the page. */
async function storedMoves() {
  const settle = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await settle(indexedDB.open('playbench'));
  const records = database.transaction('records').objectStore('records');
  const [keys, values] = await Promise.all([records.getAllKeys(), records.getAll()].map(settle));
  database.close();
  const id = location.hash.split('/').at(-1);
  const match = values.find((_, at) => keys[at][0] === 'matches' && keys[at][1] === id);
  return match?.data.file.moves.join(' ') ?? '';
}

/** Plays with the mouse and keys, and waits for the page as a person would. */
export class Player {
  constructor(readonly driver: Driver) {}

  /** Waits until the element is uncovered and has come to rest. */
  async see(selector: string, words = '') {
    let point;
    const isAtRest = async () => {
      const before = point;
      // Without a GPU a frame can take a second, in which a moving element seems to stand still.
      await this.driver.run(nextFrame);
      point = await this.driver.run(pointOn, [selector, words]);
      return point !== null && point.x === before?.x && point.y === before?.y;
    };
    await expect.poll(isAtRest, { message: `${selector} ${words}` }).toBe(true);
    return point;
  }

  async click(selector: string, words = '') {
    const { x, y } = await this.see(selector, words);
    await this.driver.click(x, y);
  }

  button = (words: string) => this.click('button, [role=button]', words);

  /** Holds a key until `meanwhile` is over. */
  async press(key: Parameters<Driver['key']>[0], meanwhile = async () => {}) {
    await this.driver.key(key, true);
    await meanwhile();
    await this.driver.key(key, false);
  }

  expectMoves = (moves: RegExp) => expect.poll(() => this.driver.run(storedMoves)).toMatch(moves);
}
