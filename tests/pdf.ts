// Reads back what a PDF draws, so that tests can measure it as a ruler would.
import { inflateSync } from 'node:zlib';

const MILLIMETRES = 25.4 / 72;

/** For each page: its size, the bounds of each shape with its colour, and its words. In millimetres from the top left. */
export function readPdf(bytes: Buffer) {
  const file = bytes.toString('latin1');
  const object = (number) => file.slice(file.indexOf(`\n${number} 0 obj`));
  const follow = (text, key) => object(new RegExp(`/${key} (\\d+) 0 R`).exec(text)[1]);
  const streamOf = (text) => {
    const start = text.indexOf('stream\n') + 'stream\n'.length;
    return inflateSync(
      Buffer.from(text.slice(start, start + Number(/\/Length (\d+)/.exec(text)[1])), 'latin1'),
    ).toString();
  };
  const lettersOf = (font) =>
    [...streamOf(follow(font, 'ToUnicode')).matchAll(/\[(.*?)\]/g)]
      .flatMap(([, list]) => list.match(/<.*?>/g))
      .map((codes) =>
        String.fromCharCode(...codes.match(/\w{4}/g).map((code) => parseInt(code, 16))),
      );
  const fonts = new Map();
  return [.../\/Kids \[(.*?)\]/.exec(file)[1].matchAll(/(\d+) 0 R/g)].map(([, number]) => {
    const page = object(number);
    const [width, height] = /\/MediaBox \[0 0 (\S+) (\S+)\]/.exec(page).slice(1).map(Number);
    const fontOf = (name) =>
      fonts.get(name) ??
      fonts.set(name, lettersOf(follow(follow(page, 'Resources'), name))).get(name);
    return {
      width: width * MILLIMETRES,
      height: height * MILLIMETRES,
      ...interpret(streamOf(follow(page, 'Contents')), height, fontOf),
    };
  });
}

function interpret(content, pageHeight, fontOf) {
  const [shapes, words, saved] = [[], [], []];
  let state = { matrix: [1, 0, 0, 1, 0, 0], fill: '' };
  let [points, letters] = [[], []];
  for (const line of content.split('\n')) {
    const parts = line.trim().split(' ');
    const operator = parts.pop();
    const numbers = parts.map(Number);
    const [a, b, c, d, e, f] = state.matrix;
    const apply = (x, y, whole = 1) => [a * x + c * y + e * whole, b * x + d * y + f * whole];
    if (operator === 'q') saved.push(state);
    else if (operator === 'Q') state = saved.pop();
    else if (operator === 'cm') {
      const [g, h, i, j, k, l] = numbers;
      state = { ...state, matrix: [...apply(g, h, 0), ...apply(i, j, 0), ...apply(k, l)] };
    } else if (operator === 'scn') {
      state = {
        ...state,
        fill: `#${numbers
          .map((share) =>
            Math.round(share * 255)
              .toString(16)
              .padStart(2, '0'),
          )
          .join('')}`,
      };
    } else if (['m', 'l', 'c'].includes(operator)) {
      const [x, y] = apply(...numbers.slice(-2));
      points.push({ x: x * MILLIMETRES, y: (pageHeight - y) * MILLIMETRES });
    } else if (operator === 'Tf') letters = fontOf(parts[0].slice(1));
    else if (operator === 'BT') words.push('');
    else if (operator === 'Tj') words[words.length - 1] += letters[parseInt(parts[0].slice(1), 16)];
    else if (/^[fBSn]\*?$/.test(operator)) {
      const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
      const [x, y] = [Math.min(...xs), Math.min(...ys)];
      const bounds = { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
      if (operator !== 'n')
        shapes.push({
          ...bounds,
          points,
          fill: operator === 'S' ? undefined : state.fill,
          up: Math.round((Math.atan2(-c, -d) * 180) / Math.PI),
        });
      points = [];
    }
  }
  return { shapes, words };
}
