// Shares a CPU profile's time among an author's functions.
import type { Profiler, Runtime } from 'node:inspector';
import { findSourceMap } from 'node:module';
import { basename } from 'node:path';

export interface Share {
  readonly name: string;
  /** The file and line of one of the author's functions. */
  readonly place: string | null;
  /** Of all the time: in it and in the library code that it calls; and with the author's other functions that it calls too. */
  readonly own: number;
  readonly total: number;
}

const LIBRARY = new URL('..', import.meta.url).href;

const isAuthors = ({ url }: Runtime.CallFrame) =>
  url.startsWith(`${LIBRARY}games/`) ||
  (url.startsWith('file:') && !url.startsWith(LIBRARY) && !url.includes('/node_modules/'));

function placeOf({ url, lineNumber, columnNumber }: Runtime.CallFrame): string {
  const entry = findSourceMap(url)?.findEntry(lineNumber, columnNumber);
  const line = entry && 'originalLine' in entry ? entry.originalLine : lineNumber;
  return `${decodeURIComponent(basename(new URL(url).pathname))}:${line + 1}`;
}

/** What time outside the author's functions is called. `outer` is that of the caller. */
function partOf({ url, functionName }: Runtime.CallFrame, outer: string): string {
  if (functionName === '(garbage collector)') return 'Clearing memory';
  if (/^(clone|cloneData|cloneState)$/.test(functionName)) return 'Copying states';
  if (outer === 'Copying states') return outer;
  return url.startsWith(`${LIBRARY}tabletop/`) ? 'The tabletop kit' : outer;
}

/** Largest first. */
export function sharesOf({ nodes }: Profiler.Profile): Share[] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const shares = new Map<
    string,
    { name: string; place: string | null; own: number; total: number }
  >();
  const entry = (name: string, place: string | null) => {
    const key = `${name} ${place}`;
    const found = shares.get(key) ?? { name, place, own: 0, total: 0 };
    shares.set(key, found);
    return found;
  };
  type Entry = ReturnType<typeof entry>;
  // A list of what is left, since deep rules would overflow a recursion.
  const left = [
    { node: nodes[0], part: 'Search, and the rest of Playbench', callers: new Array<Entry>() },
  ];
  let all = 0;
  for (const { node, part: outer, callers: above } of left) {
    const { callFrame, hitCount = 0, children = [] } = node;
    if (
      callFrame.url === 'node:inspector' ||
      ['(program)', '(idle)'].includes(callFrame.functionName)
    )
      continue;
    const part = partOf(callFrame, outer);
    const callers = isAuthors(callFrame)
      ? [...above, entry(callFrame.functionName || '(unnamed)', placeOf(callFrame))]
      : above;
    const innermost = callers.at(-1) ?? entry(part, null);
    innermost.own += hitCount;
    for (const one of new Set([innermost, ...callers])) one.total += hitCount;
    all += hitCount;
    for (const child of children.flatMap((id) => byId.get(id) ?? []))
      left.push({ node: child, part, callers });
  }
  return [...shares.values()]
    .filter(({ total }) => total > 0)
    .map((one) => ({ ...one, own: one.own / all, total: one.total / all }))
    .sort((a, b) => b.own - a.own);
}
