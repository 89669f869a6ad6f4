// A real ERC-721 on an anvil node that the test starts on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import solc from 'solc';
import { createWalletClient, http, publicActions } from 'viem';
import { foundry } from 'viem/chains';

const { resolve } = createRequire(import.meta.url);

const SOURCE = `// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;
import "@openzeppelin/contracts/token/ERC721/ERC721.sol";

contract Masks is ERC721("Masks", "MASK") {
  function mint(address to, uint256 id) external { _mint(to, id); }
  function hand(address to, uint256 id) external { _transfer(ownerOf(id), to, id); }
}`;

function compile() {
  const input = {
    language: 'Solidity',
    sources: { 'Masks.sol': { content: SOURCE } },
    settings: {
      evmVersion: 'cancun',
      outputSelection: { 'Masks.sol': { Masks: ['abi', 'evm.bytecode.object'] } },
    },
  };
  const imports = { import: (path) => ({ contents: readFileSync(resolve(path), 'utf8') }) };
  const { contracts, errors } = JSON.parse(solc.compile(JSON.stringify(input), imports));
  if (!contracts) throw new Error(errors[0].formattedMessage);
  const { abi, evm } = contracts['Masks.sol'].Masks;
  return { abi, bytecode: `0x${evm.bytecode.object}` };
}

async function startAnvil() {
  const args = [resolve('@foundry-rs/anvil/bin.mjs'), '--host', '127.0.0.1', '--port', '0'];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  const url = await new Promise((found, failed) => {
    let output = '';
    child.stdout.on('data', (chunk) => {
      const [, address] = /Listening on (\S+)\s/.exec((output += chunk)) ?? [];
      if (address) found(`http://${address}`);
    });
    void closed.then(() => failed(new Error(`anvil ended early: ${output}`)));
  });
  const stop = () => {
    child.kill();
    return closed;
  };
  return { url, stop };
}

export async function startChain() {
  const { abi, bytecode } = compile();
  const { url, stop } = await startAnvil();
  const client = createWalletClient({
    chain: foundry,
    transport: http(url),
    pollingInterval: 20,
  }).extend(publicActions);
  const [account] = await client.getAddresses();
  const mined = async (sent) => client.waitForTransactionReceipt({ hash: await sent });
  const { contractAddress: address } = await mined(
    client.deployContract({ abi, bytecode, account }),
  );
  const call = (functionName, args) =>
    mined(client.writeContract({ abi, address, account, functionName, args }));
  let minted = 0n;
  return {
    stop,
    variables: {
      PLAYBENCH_TOKOU_CHAIN_URL: url,
      PLAYBENCH_TOKOU_CHAIN_ID: String(foundry.id),
      PLAYBENCH_TOKOU_COLLECTION: address,
    },
    /** Returns a function that takes the token away again. */
    async mint(to) {
      const id = ++minted;
      await call('mint', [to, id]);
      return () => call('hand', [account, id]);
    },
  };
}
