const usesThis = new WeakMap<object, boolean>();

/**
 * A method as a plain function, to be looked up once. Each game's rules have a shape of their own,
 * so with many games loaded a lookup in them is slow. It is bound only if its text has `this`,
 * since the compiler can't inline a function that is bound anew for each search.
 */
export function detach<Owner extends object, Name extends keyof Owner>(
  owner: Owner,
  name: Name,
): Owner[Name];
export function detach(owner: object, name: PropertyKey): unknown {
  const method: unknown = Reflect.get(owner, name);
  if (typeof method !== 'function') return method;
  let isNeeded = usesThis.get(method);
  if (isNeeded === undefined) usesThis.set(method, (isNeeded = /\bthis\b/.test(String(method))));
  const detached: unknown = isNeeded ? method.bind(owner) : method;
  return detached;
}
