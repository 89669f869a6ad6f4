import { useEffect, useRef, useState } from 'react';
import type { Tutorial } from '../content/tutorials.ts';
import { useWording } from './language.ts';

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

/** The tutorial that has the focus: silent at first, then words, then helpers. Key it by the tutorial. */
export function Coach({ tutorial: { text, timeouts, spots } }: { readonly tutorial: Tutorial }) {
  const { say } = useWording();
  const frame = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState(0);
  const [marks, setMarks] = useState<Mark[]>([]);
  useEffect(() => {
    if (stage === timeouts.length) return undefined;
    const timer = setTimeout(() => setStage(stage + 1), timeouts[stage] * 1000);
    return () => clearTimeout(timer);
  }, [stage, timeouts]);
  const helps = stage === timeouts.length;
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
    <>
      <div className="sl-coach-words" role="status">
        {stage > 0 && <p>{say(text)}</p>}
      </div>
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
    </>
  );
}
