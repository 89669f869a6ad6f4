import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { holdingCheck } from '../../src/games/tokou/node/chain.ts';

const ADDRESS = `0x${'ab'.repeat(20)}`;
const ONE = { result: `0x${'1'.padStart(64, '0')}` };
const failure = (code, message, data) => ({ error: { code, message, data } });

/** Asks a provider of chain 1 that gives these answers to `eth_call` in turn, and repeats the last. */
async function holds(answers, chainId = 1) {
  const server = createServer(async (request, response) => {
    const { id, method } = await json(request);
    const next = () => (answers.length > 1 ? answers.shift() : answers[0]);
    const { status = 200, headers, ...body } = method === 'eth_call' ? next() : { result: '0x1' };
    response.writeHead(status, { 'Content-Type': 'application/json', ...headers });
    response.end(JSON.stringify({ jsonrpc: '2.0', id, ...body }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const chainUrl = `http://127.0.0.1:${server.address().port}/secret-key`;
  return holdingCheck(
    { chainUrl, chainId, collection: ADDRESS },
    pino({ level: 'silent' }),
  )(ADDRESS);
}

test.each([
  [failure(-32603, 'internal error at /secret-key'), 'provider answered with error -32603.'],
  [failure(-32000, 'header not found'), 'provider answered with error -32000.'],
  [{ status: 401 }, 'provider answered with error 401.'],
  [{ result: null }, 'makes no sense'],
  [failure(3, 'failed'), 'no ERC-721 collection'],
  [failure(-32000, 'execution reverted'), 'no ERC-721 collection'],
  [failure(-32603, 'Transaction reverted without a reason'), 'no ERC-721 collection'],
  [failure(-32015, 'VM execution error.', 'revert'), 'no ERC-721 collection'],
  [{ result: '0x' }, 'no ERC-721 collection'],
])('the answer %j is told as "%s"', async (answer, cause) => {
  await expect(holds([answer])).rejects.toThrow(cause);
});

test('a wrong chain is named, though the collection is missing there too', async () => {
  await expect(holds([{ result: '0x' }], 10)).rejects.toThrow('is on chain 1,');
});

test('a provider that asks for a day of patience is tried again without it', async () => {
  expect(await holds([{ status: 429, headers: { 'Retry-After': '86400' } }, ONE])).toBe(true);
});
