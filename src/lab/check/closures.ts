// Names the variables outside the state that rules have changed. Only a debugger can see into a
// closure, so this asks Node's inspector, and names nothing in a browser.
import { firstDifference, isList, isRecord } from '../../engine/json.ts';
import { atPath, isObject, isPlain } from './plain-data.ts';

/** Enough for a game's helpers, without a tour of every library that they use. */
const FUNCTIONS_FOLLOWED = 60;
const VALUES_COPIED = 200_000;
const DEPTH_COPIED = 12;

/** The inspector runs text in the global scope, so values pass to and fro under this name. */
const HATCH = 'playbenchInspected';

/** Copies of the variables that some functions can reach, by a number for the scope and their name. */
export type Variables = ReadonlyMap<string, unknown>;

export function reachableVariables(roots: readonly unknown[]): Variables {
  const variables = new Map<string, unknown>();
  const inspector = globalThis.process?.getBuiltinModule?.('node:inspector');
  if (!inspector) return variables;
  const session = new inspector.Session();
  session.connect();

  // On its own thread, the inspector answers before `post` returns.
  const members = (objectId: string | undefined) => {
    const found = new Map<string, { objectId?: string; description?: string }>();
    if (objectId === undefined) return found;
    session.post('Runtime.getProperties', { objectId, ownProperties: true }, (_error, reply) => {
      for (const { name, value } of [...reply.result, ...(reply.internalProperties ?? [])]) {
        if (value) found.set(name, value);
      }
    });
    return found;
  };
  const scopesOf = (inspected: unknown) => {
    const scopes: unknown[] = [];
    let id: string | undefined;
    Reflect.set(globalThis, HATCH, { inspected, scopes });
    session.post('Runtime.evaluate', { expression: `${HATCH}.inspected` }, (_error, reply) => {
      id = reply.result.objectId;
    });
    const functionDeclaration = `function () { ${HATCH}.scopes.push(this.object) }`;
    for (const { objectId, description } of members(
      members(id).get('[[Scopes]]')?.objectId,
    ).values()) {
      if (!/^(Closure|Module|Block)/.test(description ?? '')) continue;
      session.post('Runtime.callFunctionOn', { objectId, functionDeclaration });
    }
    return scopes.filter(isRecord);
  };

  try {
    const functions = new Set(roots.filter((root) => typeof root === 'function'));
    const read = new Map<string, number>();
    const copy = copier();
    // A Set's loop goes on to what is added on the way.
    for (const one of functions) {
      for (const scope of scopesOf(one)) {
        const names = Object.keys(scope).join();
        if (read.has(names)) continue;
        read.set(names, read.size);
        for (const [name, value] of readable(scope)) {
          if (typeof value !== 'function') variables.set(`${read.size} ${name}`, copy(value, 0));
          else if (functions.size < FUNCTIONS_FOLLOWED) functions.add(value);
        }
      }
    }
    return variables;
  } finally {
    Reflect.deleteProperty(globalThis, HATCH);
    session.disconnect();
  }
}

/** From Node 24 on, reading a variable that has no value yet throws. */
function readable(scope: Readonly<Record<string, unknown>>): [string, unknown][] {
  return Object.keys(scope).map((name) => {
    try {
      return [name, scope[name]];
    } catch {
      return [name, undefined];
    }
  });
}

/** Copies plain data, Maps and Sets as far as a budget goes. Getters are not run. */
function copier() {
  let left = VALUES_COPIED;
  const copy = (value: unknown, depth: number): unknown => {
    if (!isObject(value)) return typeof value === 'function' ? undefined : String(value);
    if (depth > DEPTH_COPIED || left <= 0) return undefined;
    const isCollection = value instanceof Map || value instanceof Set;
    const items: unknown = isCollection ? [...value] : value;
    if (isList(items)) {
      left -= items.length;
      return items.map((item) => copy(item, depth + 1));
    }
    if (!isPlain(value) && !ArrayBuffer.isView(value)) return undefined;
    const members = Object.entries(Object.getOwnPropertyDescriptors(value));
    left -= members.length;
    return Object.fromEntries(members.map(([key, one]) => [key, copy(one.value, depth + 1)]));
  };
  return copy;
}

/** Such as `VALUE, at 5`. Only what had a value both times counts: the budget may end elsewhere. */
export function changedVariables(before: Variables, after: Variables): string[] {
  const changed = [...before].flatMap(([key, value]) => {
    const now = after.get(key);
    const path = value !== undefined && now !== undefined && firstDifference(value, now);
    return path ? [`${key.slice(key.indexOf(' ') + 1)}${atPath(path)}`] : [];
  });
  return [...new Set(changed)];
}
