import { useEffect, useRef, useState } from 'react';
import type { Tutorial } from '../content/tutorials.ts';

const MEASURE_MS = 200;
const HAND = 'M10 2a2 2 0 0 1 2 2v6l6 1q3 1 2 5l-1 6h-9l-6-8q1-3 4 0V4a2 2 0 0 1 2-2z';

interface Mark {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

function measure(frame: HTMLElement, spots: readonly string[]): Mark[] {
  const origin = frame.getBoundingClientRect();
  return spots.flatMap((spot) => {
    const box = frame.parentElement?.querySelector(`[data-spot~=${spot}]`)?.getBoundingClientRect();
    return box
      ? {
          left: box.left - origin.left,
          top: box.top - origin.top,
          width: box.width,
          height: box.height,
        }
      : [];
  });
}

const middle = ({ left, top, width, height }: Mark) => `${left + width / 2} ${top + height / 2}`;

/** How long a tutorial has had the focus: it is silent at first, then has words, then helpers. */
export function useStage(tutorial: Tutorial | undefined): number {
  const [reached, setReached] = useState({ tutorial, stage: 0 });
  if (reached.tutorial !== tutorial) setReached({ tutorial, stage: 0 });
  const { stage } = reached;
  useEffect(() => {
    const seconds = tutorial?.timeouts.at(stage);
    if (seconds === undefined) return undefined;
    const timer = setTimeout(() => setReached({ tutorial, stage: stage + 1 }), seconds * 1000);
    return () => clearTimeout(timer);
  }, [tutorial, stage]);
  return stage;
}

/** A tutorial's helpers: rings round its spots, and a hand that moves between them. */
export function Coach({ spots, helps }: Pick<Tutorial, 'spots'> & { readonly helps: boolean }) {
  const frame = useRef<HTMLDivElement>(null);
  const [marks, setMarks] = useState<Mark[]>([]);
  useEffect(() => {
    if (!helps) return undefined;
    const timer = setInterval(
      () => frame.current && setMarks(measure(frame.current, spots)),
      MEASURE_MS,
    );
    return () => clearInterval(timer);
  }, [helps, spots]);
  const route = marks.length > 0 && `M${middle(marks[0])}L${middle(marks[marks.length - 1])}l0 1`;
  return (
    <div ref={frame} className="sl-coach" aria-hidden>
      {marks.map((mark, index) => (
        <span key={index} className="sl-highlight" style={mark} />
      ))}
      {route && (
        <svg className="sl-hand" viewBox="0 0 24 24" style={{ offsetPath: `path('${route}')` }}>
          <path d={HAND} />
        </svg>
      )}
    </div>
  );
}
