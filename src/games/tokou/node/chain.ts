import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { BaseError, http, HttpRequestError, RpcRequestError } from 'viem';
import { Refusal } from '../../../server/index.ts';
import { PREFIX, type Config } from './config.ts';

const PATIENCE_MS = 5000;
/** Before the one retry. A player is waiting, whatever `Retry-After` says. */
const PAUSE_MS = { usual: 150, longest: 2000 };

/** The selector of ERC-721's `balanceOf(address)`. */
const BALANCE_OF = '0x70a08231';
const WORD_DIGITS = 64;
const REVERTED = 3;

const NO_COLLECTION = `the server's ${PREFIX}COLLECTION is no ERC-721 collection on its chain`;

/** Whether an address holds a token now. If the chain gives no answer, it throws a `Refusal`. */
export type Holds = (address: string) => Promise<boolean>;

/** It only reads, and it remembers nothing: a token may have been sold since the last match. */
export function holdingCheck({ chainUrl, chainId, collection }: Config, log: Logger): Holds {
  // A bare transport: viem's client takes a provider's own faults for reverts.
  const { request } = http(chainUrl, { timeout: PATIENCE_MS, retryCount: 0 })({});
  const closed = (cause: string) => {
    log.warn({ cause }, 'ranked entry refused');
    return new Refusal(
      'unavailable',
      `Ranked entry is closed for now: ${cause}. Free matches still work.`,
    );
  };
  async function ask(method: string, params: unknown[], form: RegExp): Promise<string> {
    const once = () => request({ method, params });
    const answer: unknown = await once()
      .catch((error: unknown) => (isRevert(error) ? '0x' : sleep(pauseAfter(error)).then(once)))
      .catch((error: unknown) => {
        if (isRevert(error)) return '0x';
        throw closed(causeOf(error));
      });
    if (typeof answer === 'string' && form.test(answer)) return answer;
    throw closed("the chain's provider gave an answer that makes no sense");
  }
  return async (address) => {
    // On another chain the collection is missing too, so this is asked first.
    const found = Number(await ask('eth_chainId', [], /^0x[\da-f]+$/i));
    if (found !== chainId)
      throw closed(
        `the server's endpoint is on chain ${found}, but its ${PREFIX}CHAIN_ID is ${chainId}`,
      );
    const data = BALANCE_OF + address.slice(2).toLowerCase().padStart(WORD_DIGITS, '0');
    const balance = await ask('eth_call', [{ to: collection, data }, 'latest'], /^0x[\da-f]*$/i);
    if (balance.length < 2 + WORD_DIGITS) throw closed(NO_COLLECTION);
    return BigInt(balance.slice(0, 2 + WORD_DIGITS)) > 0n;
  };
}

function answerIn(error: unknown): RpcRequestError | HttpRequestError | undefined {
  const isAnswer = (cause: unknown) =>
    cause instanceof RpcRequestError || cause instanceof HttpRequestError;
  const found = error instanceof BaseError ? error.walk(isAnswer) : undefined;
  return isAnswer(found) ? found : undefined;
}

/** Nodes give a revert the code 3, -32000, -32015 or -32603. All but the first mean other things too. */
function isRevert(error: unknown): boolean {
  const answer = answerIn(error);
  if (!(answer instanceof RpcRequestError)) return false;
  return answer.code === REVERTED || /revert/i.test(JSON.stringify([answer.details, answer.data]));
}

/** Only a number is passed on: the error's words have the endpoint's URL, which may hold a password. */
function causeOf(error: unknown): string {
  const answer = answerIn(error);
  const code = answer instanceof RpcRequestError ? answer.code : answer?.status;
  if (code === undefined) return "the chain can't be reached to check your token";
  return `the chain's provider answered with error ${Number(code)}`;
}

function pauseAfter(error: unknown): number {
  const asked = answerIn(error)?.headers?.get('Retry-After') ?? '';
  const wait = /^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now();
  return wait > 0 ? Math.min(wait, PAUSE_MS.longest) : PAUSE_MS.usual;
}
