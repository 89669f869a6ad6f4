import type { IncomingHttpHeaders } from 'node:http';
import { quote } from '../../engine/errors.ts';
import { Refusal } from '../refusal.ts';

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[?::1\]?)$/i;

export type OriginCheck = (headers: IncomingHttpHeaders) => Refusal | undefined;

/**
 * Lets in this server's own pages, the listed origins, and programs, which name no origin.
 * A server on loopback also refuses other host names: a site can point its own name at 127.0.0.1.
 */
export function originCheck(listenHost: string, allowed: readonly string[]): OriginCheck {
  const onLoopback = LOOPBACK.test(listenHost);
  const allowedNames = allowed.map((origin) => new URL(origin).hostname);
  return ({ origin, host = '' }) => {
    const name = URL.parse(`http://${host}`)?.hostname ?? '';
    if (onLoopback && !LOOPBACK.test(name) && !allowedNames.includes(name)) return refuse(host);
    if (origin === undefined || allowed.includes(origin)) return undefined;
    return URL.parse(origin)?.host === host.toLowerCase() ? undefined : refuse(origin);
  };
}

function refuse(name: string): Refusal {
  const advice = 'Its operator can allow it with PLAYBENCH_ORIGINS.';
  return new Refusal('wrong-origin', `This server doesn't answer to ${quote(name)}. ${advice}`);
}

/** The arcade's origin, if it is known. A client can send any Host, so that alone proves nothing. */
export function ownOrigin(
  { host = '' }: IncomingHttpHeaders,
  listed: readonly string[],
): string | undefined {
  if (listed.length > 0)
    return listed.find((origin) => new URL(origin).host === host.toLowerCase()) ?? listed[0];
  const url = URL.parse(`http://${host}`);
  return url && LOOPBACK.test(url.hostname) ? url.origin : undefined;
}
