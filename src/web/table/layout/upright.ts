import { HAND_SLACK } from '../../../ui/table/spots.ts';
import { heightOf, widthOf } from '../pack.ts';
import { areaOf, bySeat, MAT_PADDING, matPlan, rivalsOf } from './mats.ts';
import { EDGE, type Arrangement, type Detail, type MatBox, type Screen } from './screen.ts';
import { BRIEF_UNIT, grow, type Units } from './sizes.ts';

const LOG = { from: 1080, width: 280 };

/** From the top: the rivals, the middle, the bar and the near seat. */
export function arrangeUpright(
  screen: Screen,
  detail: Detail,
): Arrangement & { readonly unit: number } {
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
