// A brute-force checker. It reads English, as a player does, and imports nothing from the game.

export interface SeenDoor {
  readonly number: number;
  readonly kind: string;
  readonly colour: string | null;
  readonly room: string;
}

export interface SeenSource {
  readonly name: string;
  readonly room: string;
  readonly look: string;
  readonly lines: readonly string[];
}

/** Doors are listed from left to right. */
export interface Seen {
  readonly doors: readonly SeenDoor[];
  readonly sources: readonly SeenSource[];
}

export interface World {
  readonly safe: SeenDoor;
  readonly dizzy: readonly string[];
}

const REVERSED: Readonly<Record<string, string>> = {
  red: 'cyan',
  cyan: 'red',
  green: 'magenta',
  magenta: 'green',
  blue: 'yellow',
  yellow: 'blue',
  low: 'high',
  high: 'low',
  middle: 'middle',
  lowest: 'highest',
  highest: 'lowest',
};

export const answerTo = (tune: readonly string[]) => tune.map((note) => REVERSED[note]);

function describes({ doors, sources }: Seen, words: string): (door: SeenDoor) => boolean {
  const number = Number(/\d+/.exec(words)?.[0]);
  const offset = (door: SeenDoor) =>
    doors.indexOf(door) - doors.findIndex((one) => one.number === number);
  const row = (door: SeenDoor) =>
    doors.filter(({ room }) => !words.endsWith('its room') || room === door.room);
  const readings: [RegExp, (door: SeenDoor) => boolean][] = [
    [/^door \d$/, (door) => door.number === number],
    [/^numbered higher than \d$/, (door) => door.number > number],
    [/^numbered lower than \d$/, (door) => door.number < number],
    [/^odd-numbered$/, (door) => door.number % 2 !== 0],
    [/^even-numbered$/, (door) => door.number % 2 === 0],
    [/^further left than door \d$/, (door) => offset(door) < 0],
    [/^further right than door \d$/, (door) => offset(door) > 0],
    [
      /^next to door \d$/,
      (door) =>
        doors.some((one) => one.number === number && one.room === door.room) &&
        Math.abs(offset(door)) === 1,
    ],
    [/^the leftmost door( in its room)?$/, (door) => row(door)[0] === door],
    [/^the rightmost door( in its room)?$/, (door) => row(door).at(-1) === door],
    [/^made of (wood|iron|stone|glass)$/, (door) => words === `made of ${door.kind}`],
    [/^(red|yellow|green|cyan|blue|magenta)$/, (door) => door.colour === REVERSED[words]],
    [
      /^in the same room as \w+$/,
      (door) => sources.some(({ name, room }) => words.endsWith(` ${name}`) && room === door.room),
    ],
    [/^in the [A-Z][\w ]+$/, (door) => words === `in the ${door.room}`],
  ];
  const reading = readings.find(([pattern]) => pattern.test(words));
  if (!reading) throw new Error(`I can't read "${words}".`);
  return reading[1];
}

/** Whether a sentence is true as it stands, with its colours read across the wheel. */
export function read(seen: Seen, sentence: string): (world: World) => boolean {
  const pair =
    /(\w+) and (\w+) are (both dizzy or both clear-headed|not alike: exactly one is dizzy)/.exec(
      sentence,
    );
  if (pair)
    return ({ dizzy }) =>
      (dizzy.includes(pair[1]) === dizzy.includes(pair[2])) === pair[3].startsWith('both');
  const single = /(\w+) is (not )?dizzy/.exec(sentence);
  if (single) return ({ dizzy }) => dizzy.includes(single[1]) !== Boolean(single[2]);
  const said = / is ([^.,!…]+)/.exec(sentence)?.[1].replace(' (or both)', '') ?? sentence;
  const forms: [RegExp, (first: boolean, second: boolean) => boolean][] = [
    [/^either (.+) or (.+)$/, (first, second) => first || second],
    [/^neither (.+) nor (.+)$/, (first, second) => !first && !second],
    [/^both (.+) and (.+)$/, (first, second) => first && second],
    [/^not both (.+) and (.+)$/, (first, second) => !first || !second],
    [/^not (.+)$/, (first) => !first],
    [/^(.+)$/, (first) => first],
  ];
  for (const [pattern, truth] of forms) {
    const parts = pattern.exec(said)?.slice(1);
    if (!parts) continue;
    const [first, second = first] = parts.map((words) => describes(seen, words));
    return ({ safe }) => truth(first(safe), second(safe));
  }
  throw new Error(`I can't read "${sentence}".`);
}

/** Every pairing of a safe door with a set of dizzy speakers in which each line is as it must be. */
export function worldsOf(seen: Seen): World[] {
  let dizzySets = [seen.sources.filter(({ look }) => look === 'dizzy').map(({ name }) => name)];
  for (const { name, look } of seen.sources) {
    if (look === 'bucket') dizzySets = dizzySets.flatMap((set) => [set, [...set, name]]);
  }
  const claims = seen.sources.flatMap(({ name, lines }) =>
    lines.map((line) => ({ name, isTrue: read(seen, line) })),
  );
  return seen.doors
    .flatMap((safe) => dizzySets.map((dizzy) => ({ safe, dizzy })))
    .filter((world) =>
      claims.every(({ name, isTrue }) => isTrue(world) === world.dizzy.includes(name)),
    );
}
