// Shares a screen among the rivals, the middle, the bar and the near seat. It goes by the declarations, so nothing jumps during play.
import { HAND_SLACK } from '../../ui/table/spots.ts';
import { heightOf, widthOf, type Area, type Box } from './pack.ts';
import type { Parts } from './parts.ts';

const EDGE = 5;
const LOG = { from: 1080, width: 280 };
const SHORT = { below: 430, seats: 0.2, bar: 0.19 };
const HEAD_LINE = 25;
const HEAD_WIDTH = 138;
const NAME_WIDTH = 56;
const MAT_PADDING = 12;
/** How wide a card is in each area, against one in the middle; and the limits of that in pixels. */
const SIZES = {
  shared: { scale: 1, least: 48, most: 148 },
  hand: { scale: 1.1, least: 66, most: 150 },
  own: { scale: 0.52, least: 24, most: 100 },
  rival: { scale: 0.4, least: 17, most: 70 },
} as const;

type Region = keyof typeof SIZES;
type Units = Record<Region, number>;

const BRIEF_UNIT = 18;
/** Rivals' zones give up their room, before the cards that one plays get smaller than this. */
const COMFORTABLE = 56;

/** How much of a mat is shown. A bare one has only its name and counters. */
export type Detail = 'own' | 'rival' | 'brief' | 'bare';

export const largestIn = (region: Region | Detail) =>
  region === 'brief' || region === 'bare' ? BRIEF_UNIT : SIZES[region].most;

export interface MatBox {
  readonly box: Box;
  readonly detail: Detail;
  /** Whether its name stands beside its zones. */
  readonly isBeside?: boolean;
}

export interface Arrangement {
  readonly kind: 'wide' | 'tall' | 'short';
  /** More than the screen's, if there was no way to fit it all. */
  readonly height: number;

  /** By seat. */
  readonly mats: readonly MatBox[];
  readonly middle: Box;
  readonly bar: Box;
  readonly fan: Box | undefined;
  readonly log: Box | undefined;
}

interface Screen {
  readonly parts: Parts;
  readonly near: number;
  readonly width: number;
  readonly height: number;
  readonly middle: Area;
  /** The widths of a mat's score and counters. */
  readonly counters: readonly number[];
}

/** The near seat's hand is no part of its mat. */
export function areaOf(parts: Parts, seat: number, detail: Detail, isNear: boolean): Area {
  const members = parts.of(seat).filter((part) => !isNear || part !== parts.fanOf(seat));
  if (detail === 'own' || detail === 'rival') return { parts, standing: detail, members };
  return {
    parts,
    standing: 'brief',
    members: members.filter(({ kind }) => detail === 'brief' && kind !== 'board'),
  };
}

/** Clockwise from the near seat's left. */
const rivalsOf = ({ parts: { manifest }, near }: Screen) =>
  Array.from({ length: manifest.seats - 1 }, (_, step) => (near + step + 1) % manifest.seats);

function headHeight({ counters }: Screen, name: number, room: number): number {
  let [lines, used] = [1, name];
  for (const counter of counters) {
    if (used + counter > room) [lines, used] = [lines + 1, 0];
    used += counter;
  }
  return lines * HEAD_LINE;
}

/** A wide mat may be lower with its name and counters beside its zones, and not above them. */
function matPlan(screen: Screen, area: Area, unit: number, width: number) {
  const room = width - MAT_PADDING;
  const body = (across: number) => (area.members.length > 0 ? heightOf(area, unit, across) + 2 : 0);
  const above = headHeight(screen, NAME_WIDTH, room) + body(room);
  const beside =
    room > HEAD_WIDTH * 2
      ? Math.max(headHeight(screen, HEAD_WIDTH, HEAD_WIDTH), body(room - HEAD_WIDTH))
      : Infinity;
  return { height: Math.min(above, beside) + 8, isBeside: beside < above };
}

export function arrange(screen: Screen): Arrangement {
  const { width, height } = screen;
  if (height < SHORT.below && width > height * 1.4) return arrangeShort(screen);
  const full = arrangeUpright(screen, 'rival');
  if (full.unit >= COMFORTABLE) return full;
  const brief = arrangeUpright(screen, 'brief');
  return brief.height > height ? arrangeUpright(screen, 'bare') : brief;
}

function arrangeUpright(screen: Screen, detail: Detail): Arrangement & { readonly unit: number } {
  const { parts, near, height } = screen;
  const hasLog = screen.width >= LOG.from;
  const edge = screen.width > 700 ? EDGE * 3 : EDGE;
  const width = screen.width - edge * 2 - (hasLog ? LOG.width : 0);
  const isWide = width > 620 && width > height * 0.9;
  const rivals = rivalsOf(screen);
  const lines = Math.ceil(rivals.length / Math.max(1, Math.floor(width / 115)));
  const columns = Math.ceil(rivals.length / Math.max(1, lines));
  const rivalWidth = Math.min(520, (width + edge) / Math.max(1, columns) - edge);
  const [own, fan] = [areaOf(parts, near, 'own', true), parts.fanOf(near)];
  const ownWidth = (unit: number) => {
    const wanted = Math.max(260, widthOf(own, unit, width) + MAT_PADDING * 2);
    return isWide
      ? Math.min(fan ? width * 0.42 : width, fan ? wanted : Math.max(520, wanted))
      : width;
  };
  // Where even a line of buttons is too little, the bar grows over the middle for a while.
  const bar = isWide || parts.manifest.mostButtons <= 2 ? 56 : 88;
  const heightsAt = (units: Units) => {
    const isCrowded = fan !== undefined && !isWide && fan.slots * 38 > width;
    const hand = fan
      ? units.hand * (fan.isTokens ? 0.7 : fan.ratio) * (isCrowded ? 1.36 : HAND_SLACK)
      : 0;
    const ownPlan = matPlan(screen, own, units.own, ownWidth(units.own));
    const mat = ownPlan.height;
    const rivalPlan = matPlan(
      screen,
      areaOf(parts, rivals.at(0) ?? near, detail, false),
      detail === 'rival' ? units.rival : BRIEF_UNIT,
      rivalWidth,
    );
    const rival = rivalPlan.height;
    const foot = isWide ? Math.max(mat, hand) : mat + hand + (fan ? edge : 0);
    const fixed = lines * (rival + edge) + bar + foot + edge * 3;
    return {
      ownPlan,
      rivalPlan,
      hand,
      mat,
      rival,
      foot,
      fixed,
      all: fixed + heightOf(screen.middle, units.shared, width),
    };
  };
  const units = grow((tried) => heightsAt(tried).all <= height, width);
  const { ownPlan, rivalPlan, hand, mat, rival, foot, fixed, all } = heightsAt(units);
  // A little too much is squeezed out of the middle, and more than that scrolls.
  const whole = all - height > (all - fixed) * 0.25 && Number.isFinite(all) ? all : height;
  const middle = {
    left: edge,
    top: lines * (rival + edge) + edge / 2,
    width,
    height: whole - fixed,
  };
  const barTop = middle.top + middle.height + edge / 2;
  const footTop = barTop + bar + edge;
  const matWidth = ownWidth(units.own);
  const mats = rivals.map((_, at): MatBox => {
    const line = Math.floor(at / columns);
    const inLine = Math.min(columns, rivals.length - line * columns);
    const left =
      edge +
      (width - inLine * (rivalWidth + edge) + edge) / 2 +
      (at % columns) * (rivalWidth + edge);
    const box = { left, top: edge / 2 + line * (rival + edge), width: rivalWidth, height: rival };
    return { box, detail, isBeside: rivalPlan.isBeside };
  });
  const beside = isWide && fan ? matWidth + edge : 0;
  const barWidth = Math.min(width, 820);
  // The fan lies under the bar's middle, unless it needs all the room that the mat leaves.
  const isCentred =
    (fan?.slots ?? 0) * units.hand * 0.42 < width - beside * 2 && beside * 3.6 < width;
  const nearMat = {
    left: beside > 0 ? edge : edge + (width - matWidth) / 2,
    top: footTop + (isWide ? foot - mat : 0),
    width: matWidth,
    height: mat,
  };
  return {
    kind: isWide ? 'wide' : 'tall',
    unit: units.shared,

    height: whole,
    mats: bySeat(screen, { box: nearMat, detail: 'own', isBeside: ownPlan.isBeside }, mats),
    middle,
    bar: { left: edge + (width - barWidth) / 2, top: barTop, width: barWidth, height: bar },
    fan: fan && {
      left: edge + beside,
      top: footTop + foot - hand,
      width: width - beside * (isCentred ? 2 : 1),
      height: hand,
    },
    log: hasLog ? { left: width + edge * 2, top: 0, width: LOG.width, height: whole } : undefined,
  };
}

const GROWTH = { hand: 1.1, own: 1.5, rival: 1.3 };

/** All areas grow together, and then each takes what is left, the most important first. */
function grow(fits: (units: Units) => boolean, width: number): Units {
  const most = (region: Region) =>
    Math.min(SIZES[region].most, (width / 3.9) * SIZES[region].scale);
  const at = (unit: number): Units => {
    const of = (region: Region) =>
      Math.max(SIZES[region].least, Math.min(most(region), unit * SIZES[region].scale));
    return { shared: of('shared'), hand: of('hand'), own: of('own'), rival: of('rival') };
  };
  let unit: number = SIZES.shared.most;
  while (unit > SIZES.shared.least && !fits(at(unit))) unit -= 2;
  const units = at(unit);
  for (const region of ['hand', 'own', 'rival'] as const) {
    const limit = Math.min(most(region), units[region] * GROWTH[region]);
    while (units[region] < limit && fits({ ...units, [region]: units[region] + 2 }))
      units[region] += 2;
  }
  return units;
}

/** A phone on its side: the seats stand in a column at the left, and the bar at the right. */
function arrangeShort(screen: Screen): Arrangement {
  const { parts, near, width, height } = screen;
  const { seats } = parts.manifest;
  const columns = Math.ceil(seats / 5);
  const lines = Math.ceil(seats / columns);
  const matWidth = Math.max(128, width * (columns > 1 ? SHORT.seats * 0.8 : SHORT.seats));
  const matTall = (height - EDGE) / lines - EDGE;
  const spare = matTall - headHeight(screen, NAME_WIDTH, matWidth - MAT_PADDING);
  const detail = spare > 70 ? 'rival' : spare > 28 ? 'brief' : 'bare';
  const boxes = Array.from({ length: seats }, (_, at): MatBox => {
    const left = EDGE + Math.floor(at / lines) * (matWidth + EDGE);
    return {
      box: { left, top: EDGE + (at % lines) * (matTall + EDGE), width: matWidth, height: matTall },
      detail: at === seats - 1 && spare > 44 ? 'own' : detail,
    };
  });
  const left = columns * (matWidth + EDGE) + EDGE;
  const barWidth = Math.max(116, width * SHORT.bar);
  const room = width - left - barWidth - EDGE * 2;
  const hand = parts.fanOf(near) ? height * 0.36 : 0;
  return {
    kind: 'short',
    height,
    mats: bySeat(screen, boxes[seats - 1], boxes),
    middle: { left, top: EDGE, width: room, height: height - hand - EDGE * 2 },
    bar: { left: width - barWidth - EDGE, top: EDGE, width: barWidth, height: height - EDGE * 2 },
    fan: hand > 0 ? { left, top: height - hand - EDGE, width: room, height: hand } : undefined,
    log: undefined,
  };
}

function bySeat(screen: Screen, near: MatBox, rivals: readonly MatBox[]): MatBox[] {
  const mats: MatBox[] = [];
  mats[screen.near] = near;
  rivalsOf(screen).forEach((seat, at) => (mats[seat] = rivals[at]));
  return mats;
}
