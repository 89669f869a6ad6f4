// Sends a tester's matches from the playtest log, where they wait for as long as it takes.
import { ApiError } from '../../engine/online/ask.ts';
import { doneSchema, type Sending } from '../../engine/online/rounds.ts';
import type { Playtest } from '../../lab/playtests/playtest.ts';
import { createSignal } from '../../ui/signal.ts';
import { recordsOf } from '../../ui/storage/store.ts';
import { lineup } from '../lineup.ts';
import { Api } from '../online/api.ts';
import { api } from '../online/arcade-server.ts';
import { tokenFor } from '../online/held-seats.ts';
import { editedInRound, readPlaytest } from '../playtests/log.ts';
import { amend, membershipOf, memberships, type Membership } from './memberships.ts';

const PAUSE_MS = { usual: 4000, longest: 60_000 };
/** Sending the same again would be refused again. */
const FINAL = ['malformed', 'too-large'];
const OVER = ['not-found', 'not-allowed', 'wrong-token'];

/** The server is the page's own, or the one that its build names. A link can't choose another. */
export function serverOf(round: string): Api {
  return lineup.playtest?.round === round ? new Api(new URL(lineup.playtest.server)) : api;
}

/** By round: why its server takes nothing more. It is asked again when the round's page opens. */
export const stopped = createSignal<Readonly<Record<string, string | undefined>>>({});

/** What this page has edited and not yet delivered. A closing page can't wait for its stores. */
const unsent = new Map<string, Playtest>();
const members = new Map<string, Membership>();
const seats = new Map<string, string>();
let timer: ReturnType<typeof setTimeout> | undefined;
let pause = PAUSE_MS.usual;
let sending: Promise<void> = Promise.resolve();
let started = false;

export function startOutbox(): void {
  if (!started) {
    started = true;
    editedInRound.subscribe(() => {
      const entry = editedInRound.get();
      if (entry) unsent.set(entry.id, entry);
      timer ??= setTimeout(() => void sendNow(), pause);
    });
    // A withdrawal in another tab must silence this one's last words too.
    recordsOf(memberships)?.watch(() => void readMembers().catch(() => members.clear()));
    addEventListener('online', () => void sendNow());
    addEventListener('pagehide', sendLastWords);
    addEventListener('visibilitychange', () => document.hidden && sendLastWords());
  }
  void sendNow();
}

/** Resolves when all that waited has been tried once. */
export function sendNow(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  sending = sending.then(async () => {
    const isDone = await sendAll().catch(() => false);
    pause = isDone ? PAUSE_MS.usual : Math.min(PAUSE_MS.longest, pause * 1.5);
    if (!isDone) timer ??= setTimeout(() => void sendNow(), pause);
  });
  return sending;
}

async function readMembers(): Promise<void> {
  const { records } = await memberships.list();
  members.clear();
  // Builds on one host, such as itch.io, share their stores. Each sends to its own server only.
  for (const { key, value } of records) {
    if (value.server === serverOf(key).base.href) members.set(key, value);
  }
}

async function sendAll(): Promise<boolean> {
  await readMembers();
  let isDone = true;
  for (const [round, member] of [...members]) {
    try {
      await (member.withdrawing ? leave(round, member) : sendRound(round, member));
    } catch (error) {
      if (error instanceof ApiError && OVER.includes(error.code)) {
        stopped.set({ ...stopped.get(), [round]: error.message });
      } else isDone = false;
    }
  }
  return isDone;
}

async function leave(round: string, { token }: Membership): Promise<void> {
  await serverOf(round)
    .ask(doneSchema, `testing/${round}/tester`, { method: 'DELETE', bearer: token })
    .catch((error: unknown) => {
      if (!(error instanceof ApiError) || error.code !== 'not-found') throw error;
    });
  await memberships.remove(round);
}

async function sendRound(round: string, member: Membership): Promise<void> {
  if (stopped.get()[round] !== undefined) return;
  for (const [id, { sent }] of Object.entries(member.matches)) {
    const entry = await readPlaytest(id);
    const revision = entry?.round?.revision ?? 0;
    if (!entry || revision <= sent) continue;
    const table = entry.round?.table;
    if (table !== undefined) seats.set(table, (await tokenFor(table)) ?? '');
    const now = await membershipOf(round);
    if (!now || now.withdrawing) return;
    const refusal = await send(round, member, entry).then(
      () => undefined,
      (error: unknown) => {
        if (error instanceof ApiError && FINAL.includes(error.code)) return error.message;
        throw error;
      },
    );
    if (unsent.get(id)?.round?.revision === revision) unsent.delete(id);
    await amend(round, ({ matches }) =>
      matches[id]?.sent > revision
        ? {}
        : { matches: { ...matches, [id]: { sent: revision, refusal } } },
    );
  }
}

/** No reply is awaited, so these are sent again at the next visit, and the server counts them once. */
function sendLastWords(): void {
  for (const [round, member] of members) {
    if (member.withdrawing || stopped.get()[round] !== undefined) continue;
    for (const entry of unsent.values()) {
      if (Object.hasOwn(member.matches, entry.id))
        send(round, member, entry, true).catch(() => undefined);
    }
  }
}

function send(round: string, { token }: Membership, entry: Playtest, keepalive = false) {
  const path = `testing/${round}/matches/${entry.id}`;
  const body = sendingOf(entry);
  return serverOf(round).ask(doneSchema, path, { method: 'PUT', bearer: token, body, keepalive });
}

/** Names and the private note stay here. */
function sendingOf({ round, match, seats: sitters, ...entry }: Playtest): Sending {
  const { revision = 0, code = '', table, flags = [], errors = [] } = round ?? {};
  const briefly = <T extends { line?: string[] }>(one: T): T =>
    one.line?.every((turn, at) => turn === match?.moves[at]) ? { ...one, line: undefined } : one;
  return {
    ...{ revision, code },
    table: table === undefined ? undefined : { id: table, token: seats.get(table) ?? '' },
    playtest: {
      ...{ ...entry, tester: undefined, note: undefined },
      seats: sitters.map((seat) => (seat.human ? { ...seat, player: undefined } : seat)),
      match: table === undefined ? match && { ...match, players: undefined } : undefined,
      round: { ...round, flags: flags.map(briefly), errors: errors.map(briefly) },
    },
  };
}
