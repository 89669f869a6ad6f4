import { bySeat, headHeight, MAT_PADDING, NAME_WIDTH } from './mats.ts';
import { EDGE, type Arrangement, type MatBox, type Screen } from './screen.ts';

/** Shares of the width. */
const SHORT = { seats: 0.2, bar: 0.19 };

/** A phone on its side: the seats stand in a column at the left, and the bar at the right. */
export function arrangeShort(screen: Screen): Arrangement {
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
