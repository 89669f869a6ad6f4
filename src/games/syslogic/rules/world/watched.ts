// The named values and events that quests and tutorials can watch.
import { COLOURS } from '../../content/home.ts';
import { text, type Text } from '../../content/text.ts';
import { isOn } from '../signal.ts';
import { TICK_RATE, type World } from './world.ts';

interface Value {
  readonly label: Text;
  readonly unit?: string;
  read(world: World): number;
}

const SMOKY = 0.05;
const WATERED = 0.45;
const DROWNED = 0.97;

const isLit = ({ bodies }: World) => isOn(bodies.lamp.effort.light ?? 0);
const isHeating = ({ bodies }: World) => isOn(bodies.stove.effort.heater ?? 0);

/** Each is a value: the seconds for which it has been so. */
const TIMERS: Readonly<Record<string, { label: Text; runs(world: World): boolean }>> = {
  'lamp.company': {
    label: text('Light for the cat', 'Licht für die Katze'),
    runs: (world) => isLit(world) && world.cat.pose === 'visiting',
  },
  'lamp.wasted': {
    label: text('Light while the cat is away', 'Licht ohne Katze'),
    runs: (world) => isLit(world) && world.cat.pose === 'away',
  },
  'lamp.warning': {
    label: text('Light during smoke', 'Licht bei Rauch'),
    runs: (world) => isLit(world) && world.smoke > SMOKY,
  },
  'lamp.falseAlarm': {
    label: text('Light without smoke', 'Licht ohne Rauch'),
    runs: (world) => isLit(world) && world.smoke === 0,
  },
  'vacuum.noise': {
    label: text('Noise of sucking', 'Sauglärm'),
    runs: ({ bodies }) => isOn(bodies.vacuum.effort.suction ?? 0),
  },
  'hood.wasted': {
    label: text('Fan on in fresh air', 'Lüfter bei frischer Luft'),
    runs: ({ bodies, smoke }) => smoke === 0 && (bodies.hood.effort.fan ?? 0) > 0,
  },
};

export const VALUES: Readonly<Record<string, Value>> = {
  time: {
    label: text('Time held out', 'Durchgehalten'),
    unit: 's',
    read: ({ ticks }) => ticks / TICK_RATE,
  },
  'lamp.brightness': {
    label: text('Brightness', 'Helligkeit'),
    unit: '%',
    read: ({ bodies }) => 100 * (bodies.lamp.effort.light ?? 0),
  },
  'living.eaten': { label: text('Crumbs eaten', 'Gefressene Krümel'), read: ({ eaten }) => eaten },
  'kitchen.smoke': { label: text('Smoke', 'Rauch'), unit: '%', read: ({ smoke }) => 100 * smoke },
  'bedroom.temperature': {
    label: text('Temperature', 'Temperatur'),
    unit: '°C',
    read: ({ temperature }) => temperature,
  },
  'garden.blooming': {
    label: text('Flowers in bloom', 'Blühende Blumen'),
    read: ({ soil }) => soil.filter((one) => thirstOf(one) === 'blooming').length,
  },
  'garden.drowned': {
    label: text('Drowned flowers', 'Ertränkte Blumen'),
    read: ({ soil }) => soil.filter((one) => thirstOf(one) === 'drowned').length,
  },
  ...Object.fromEntries(
    Object.entries(TIMERS).map(([name, { label }]) => [
      name,
      { label, unit: 's', read: ({ timers }: World) => (timers[name] ?? 0) / TICK_RATE },
    ]),
  ),
};

const SOCKS = {
  red: text('Red', 'Rote'),
  green: text('Green', 'Grüne'),
  blue: text('Blue', 'Blaue'),
  yellow: text('Yellow', 'Gelbe'),
};
const BASKETS = {
  near: text('in basket 1', 'in Korb 1'),
  far: text('in basket 2', 'in Korb 2'),
  end: text('in the tub', 'in der Wanne'),
};

export const EVENTS: Readonly<Record<string, Text>> = {
  bump: text('Bumps', 'Zusammenstöße'),
  crumb: text('Mouthfuls of crumbs', 'Happen Krümel'),
  'lamp.on': text('Flashes', 'Aufblinken'),
  'stove.on': text('Times the heater lights', 'Zündungen des Ofens'),
  ...Object.fromEntries(
    COLOURS.flatMap((colour) =>
      Object.entries(BASKETS).map(([basket, { en, de }]) => [
        `sock.${colour}.${basket}`,
        text(`${SOCKS[colour].en} socks ${en}`, `${SOCKS[colour].de} Socken ${de}`),
      ]),
    ),
  ),
  'player.open': text('Machines opened', 'Geöffnete Maschinen'),
  'player.put': text('Modules placed', 'Gesetzte Module'),
  'player.turn': text('Modules turned', 'Gedrehte Module'),
  'player.move': text('Modules moved', 'Verschobene Module'),
  'player.take': text('Modules dismantled', 'Abgebaute Module'),
  'player.set': text('Settings changed', 'Geänderte Einstellungen'),
  'player.wire': text('Wires drawn', 'Gezogene Kabel'),
  'player.cut': text('Wires cut', 'Gekappte Kabel'),
  'player.clear': text('Grids cleared', 'Geleerte Raster'),
  'player.undo': text('Edits undone', 'Zurückgenommene Schritte'),
  'player.try': text('Tries', 'Versuche'),
  'player.reset': text('Resets', 'Neustarts'),
  'player.hurry': text('Fast-forwarded ticks', 'Vorgespulte Takte'),
};

/** Only tutorials hear these: in a quest's trial, a machine works by itself. */
export const isDeed = (event: string) => event.startsWith('player.');

/** NaN for an unknown name, which then meets no condition. */
export const valueOf = (world: World, name: string) =>
  Object.hasOwn(VALUES, name) ? VALUES[name].read(world) : NaN;

export function labelOf(name: string): Text | undefined {
  if (Object.hasOwn(VALUES, name)) return VALUES[name].label;
  return Object.hasOwn(EVENTS, name) ? EVENTS[name] : undefined;
}

export function thirstOf(moisture: number): 'thirsty' | 'blooming' | 'drowned' {
  if (moisture < WATERED) return 'thirsty';
  return moisture < DROWNED ? 'blooming' : 'drowned';
}

/** Runs the physics of one tick, and notes what it changed. */
export function watching(world: World, physics: () => void): void {
  const [wasLit, wasHeating] = [isLit(world), isHeating(world)];
  physics();
  if (isLit(world) && !wasLit) world.events.push('lamp.on');
  if (isHeating(world) && !wasHeating) world.events.push('stove.on');
  for (const [name, timer] of Object.entries(TIMERS)) {
    if (timer.runs(world)) world.timers[name] = (world.timers[name] ?? 0) + 1;
  }
}
