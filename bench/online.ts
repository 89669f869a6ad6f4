// The server on loopback: beside boardgame.io's at full speed, then with 1,000 matches at a human pace.
import { setTimeout as sleep } from 'node:timers/promises';
import { peerTable } from './online/peer-client.cjs';
import { startOurs, startPeer, type ServerProcess } from './online/servers.ts';
import { ourTable, script, type Table } from './online/table.ts';
import { median, verdict, whole } from './parts/measure.ts';

const RACE = { matches: 100, moves: 40, rounds: 5 };
const CROWD = { matches: 1000, moves: 20, paceMs: 2000 };
const OPENED_AT_ONCE = 25;
const GIVE_UP_MS = 600_000;

setTimeout(() => {
  throw new Error('The benchmark has stalled.');
}, GIVE_UP_MS).unref();

const scripts = Array.from({ length: RACE.matches }, (_, index) => script(`${index}`, RACE.moves));

async function openTables(count: number, open: () => Promise<Table>): Promise<Table[]> {
  const tables: Table[] = [];
  while (tables.length < count) {
    tables.push(...(await Promise.all(Array.from({ length: OPENED_AT_ONCE }, open))));
  }
  return tables;
}

/** Every match makes its next move as soon as both players have the last. */
async function race(server: ServerProcess, open: (url: string) => Promise<Table>) {
  const tables = await openTables(RACE.matches, () => open(server.url));
  const before = await server.usage();
  const started = performance.now();
  const playOut = async (table: Table, index: number) => {
    for (const [turn, text] of scripts[index].entries()) await table.play(turn % 2, text);
  };
  await Promise.all(tables.map(playOut));
  const seconds = (performance.now() - started) / 1000;
  const cpuSeconds = (await server.usage()).cpuSeconds - before.cpuSeconds;
  tables.forEach((table) => table.close());
  const moves = RACE.matches * RACE.moves;
  return { wall: moves / seconds, cpu: moves / cpuSeconds };
}

async function compare(): Promise<void> {
  const contenders = [
    { name: 'boardgame.io 0.50.2, in memory', server: await startPeer(), open: peerTable },
    { name: 'Playbench, on SQLite', server: await startOurs(), open: ourTable },
  ];
  // The contenders take turns, so that a busy spell on the machine slows both. Round 0 warms up.
  const samples = contenders.map((): { wall: number; cpu: number }[] => []);
  for (let round = 0; round <= RACE.rounds; round++) {
    for (const [index, { server, open }] of contenders.entries()) {
      const measured = await race(server, open);
      if (round > 0) samples[index].push(measured);
    }
  }
  await Promise.all(contenders.map(({ server }) => server.stop()));
  const [peer, ours] = samples.map((rounds, index) => {
    const wall = median(rounds.map((one) => one.wall));
    const cpu = median(rounds.map((one) => one.cpu));
    const rates = `${whole(wall)} moves a second, ${whole(cpu)} per server CPU-second`;
    console.log(`${contenders[index].name}: ${rates}`);
    return { wall, cpu };
  });
  const ratio = ours.wall / peer.wall;
  verdict('Moves a second beside boardgame.io', `${ratio.toFixed(2)} times`, '2', ratio >= 2);
  console.log(`Per CPU-second: ${(ours.cpu / peer.cpu).toFixed(2)} times`);
}

async function crowd(): Promise<void> {
  const server = await startOurs();
  const tables = await openTables(CROWD.matches, () => ourTable(server.url));
  const before = await server.usage();
  const started = performance.now();
  const delays: number[] = [];
  const playOut = async (table: Table, index: number) => {
    for (let turn = 0; turn < CROWD.moves; turn++) {
      // Counted from when the move was due, so that a stall can't hide by delaying the sender.
      const due = started + (turn + index / CROWD.matches) * CROWD.paceMs;
      await sleep(Math.max(0, due - performance.now()));
      await table.play(turn % 2, scripts[index % scripts.length][turn]);
      delays.push(performance.now() - due);
    }
  };
  await Promise.all(tables.map(playOut));
  const seconds = (performance.now() - started) / 1000;
  const { cpuSeconds, peakMegabytes } = await server.usage();
  tables.forEach((table) => table.close());
  await server.stop();

  delays.sort((a, b) => a - b);
  const at = (share: number) => `${delays[Math.ceil(share * delays.length) - 1].toFixed(1)} ms`;
  const load = `${whole((100 * (cpuSeconds - before.cpuSeconds)) / seconds)}% of a core`;
  console.log(
    `\n${whole(CROWD.matches)} matches: ${whole(delays.length / seconds)} moves a second, ${load}`,
  );
  console.log(
    `Move to both players: median ${at(0.5)}, 99th percentile ${at(0.99)}, worst ${at(1)}`,
  );
  verdict('Peak memory', `${whole(peakMegabytes)} MB`, 'under 1,000', peakMegabytes < 1000);
}

await compare();
await crowd();
