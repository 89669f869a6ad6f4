import type { Logger } from 'pino';
import {
  BaseError,
  ContractFunctionRevertedError,
  ContractFunctionZeroDataError,
  createPublicClient,
  erc721Abi,
  getAddress,
  http,
} from 'viem';
import { Refusal } from '../../../server/index.ts';
import { PREFIX, type Config } from './config.ts';

const PATIENCE_MS = 5000;

/** Whether an address holds a token now. If the chain gives no answer, it throws a `Refusal`. */
export type Holds = (address: string) => Promise<boolean>;

/** It only reads, and it remembers nothing: a token may have been sold since the last match. */
export function holdingCheck({ chainUrl, chainId, collection }: Config, log: Logger): Holds {
  const transport = http(chainUrl, { timeout: PATIENCE_MS, retryCount: 1 });
  // With off-chain lookups, a contract could have the server fetch any address.
  const client = createPublicClient({ transport, ccipRead: false });
  const closed = (cause: string) => {
    log.warn({ cause }, 'ranked entry refused');
    return new Refusal(
      'unavailable',
      `Ranked entry is closed for now: ${cause}. Free matches still work.`,
    );
  };
  return async (address) => {
    const [found, balance] = await Promise.all([
      client.getChainId(),
      client.readContract({
        address: getAddress(collection),
        abi: erc721Abi,
        functionName: 'balanceOf',
        args: [getAddress(address)],
      }),
    ]).catch((error: unknown) => {
      // The error's own words have the endpoint's URL, which may hold a password.
      throw closed(
        isNoCollection(error)
          ? `the server's ${PREFIX}COLLECTION is no ERC-721 collection on its chain`
          : "the chain can't be reached to check your token",
      );
    });
    if (found !== chainId)
      throw closed(
        `the server's endpoint is on chain ${found}, but its ${PREFIX}CHAIN_ID is ${chainId}`,
      );
    return balance > 0n;
  };
}

function isNoCollection(error: unknown): boolean {
  const isAnswer = (cause: unknown) =>
    cause instanceof ContractFunctionZeroDataError ||
    cause instanceof ContractFunctionRevertedError;
  return error instanceof BaseError && error.walk(isAnswer) !== null;
}
