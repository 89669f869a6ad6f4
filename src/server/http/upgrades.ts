import { STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import { connect } from 'node:net';
import { pipeline, type Duplex } from 'node:stream';
import { matchMaker } from '@colyseus/core';
import type { WebSocketTransport } from '@colyseus/ws-transport';
import type { Cluster } from '../cluster.ts';
import type { OriginCheck } from './origins.ts';

/** Colyseus's clients connect to /<process>/<room>?sessionId=<session>. */
const ROOM_URL = /^\/([\w-]{1,40})\/[\w-]{1,40}\?sessionId=[\w-]{1,40}$/;

/** Rooms ping their sockets every few seconds, so a relay that is silent this long is dead. */
const RELAY_SILENCE_MS = 30_000;

/**
 * Hands each WebSocket to its room. One whose room is in another process is relayed there, so a
 * load balancer needs to know nothing of rooms. Returns a function that cuts every socket.
 */
export function routeUpgrades(
  server: Server,
  transport: WebSocketTransport,
  cluster: Cluster,
  checkOrigin: OriginCheck,
): () => void {
  const sockets = new Set<Duplex>();
  const processOf = ({ url = '' }: IncomingMessage) => ROOM_URL.exec(url)?.[1];
  const isOurs = (request: IncomingMessage) =>
    processOf(request) === matchMaker.processId && !checkOrigin(request.headers);

  transport.attachToServer(server, { filter: isOurs });
  server.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
    if (isOurs(request)) return;
    socket.on('error', () => socket.destroy());
    const processId = processOf(request);
    if (checkOrigin(request.headers)) refuse(socket, 403);
    else if (processId === undefined) refuse(socket, 404);
    else relay(cluster, processId, request, socket, head).catch(() => refuse(socket, 503));
  });
  return () => sockets.forEach((socket) => socket.destroy());
}

function refuse(socket: Duplex, status: number): void {
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`;
  socket.end(head, () => socket.destroy());
}

async function relay(
  cluster: Cluster,
  processId: string,
  request: IncomingMessage,
  socket: Duplex,
  head: Buffer,
): Promise<void> {
  // A dead process's address may be its successor's, which must not pass the socket on again.
  const relayed = 'playbench-relayed' in request.headers;
  const address = relayed ? undefined : await cluster.addressOf(processId);
  if (!address) return refuse(socket, 404);
  const headers = Object.entries({ ...request.headers, 'playbench-relayed': 'yes' });
  const lines = headers.map(([name, value]) => `${name}: ${String(value)}\r\n`);
  const peer = connect({ ...address, noDelay: true, timeout: RELAY_SILENCE_MS });
  const cut = () => {
    peer.destroy();
    socket.destroy();
  };
  peer.on('timeout', cut);
  peer.write(`GET ${request.url} HTTP/1.1\r\n${lines.join('')}\r\n`, 'latin1');
  peer.write(head);
  pipeline(socket, peer, socket, cut);
}
