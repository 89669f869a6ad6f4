import { useEffect, useState } from 'react';
import { Button, useArcade } from '../../../../ui/index.ts';
import { shortAddress, type Account, type Terms } from '../../rules/ranked.ts';
import { isSignedIn, ranked } from './client.ts';
import { Entry } from './entry.tsx';
import { signInWithWallet } from './wallet.ts';
import '../styles/ranked.css';

type Offer = Extract<Terms, { enabled: true }>;

/** The account comes first: asking for it credits a win that has only just ended. */
async function load(): Promise<{ account?: Account; terms: Terms }> {
  const account = isSignedIn() ? await ranked.account().catch(() => undefined) : undefined;
  return { account, terms: await ranked.terms() };
}

const reasonOf = (problem: unknown) => (problem instanceof Error ? problem.message : '');

/** Holders' mode: signing in, ranked entry, the balance and the leaderboard. */
export default function RankedPage() {
  const arcade = useArcade();
  const [known, setKnown] = useState<Awaited<ReturnType<typeof load>>>();
  const [problem, setProblem] = useState<unknown>();
  useEffect(() => void load().then(setKnown, setProblem), []);
  const after = (action: () => Promise<unknown>) => () => {
    setProblem(undefined);
    action().then(load).then(setKnown, setProblem);
  };
  const offer = known?.terms.enabled ? known.terms : undefined;
  const account = isSignedIn() ? known?.account : undefined;
  return (
    <div className="tokou-ranked">
      <section className="panel prose">
        <h2>Holders&apos; mode</h2>
        {known && !offer && <p>This server has no ranked matches.</p>}
        {offer && (
          <p>
            Hold a token of <code>{offer.collection}</code> on chain {offer.chainId} to enter. A win
            earns {offer.reward} points, up to {offer.dailyCap} a day. You only ever sign a message:
            the server holds no keys and moves no funds.
          </p>
        )}
        {offer && account && <Balance account={account} cap={offer.dailyCap} />}
        <p className="problem" role="alert">
          {reasonOf(problem)}
        </p>
        {offer && account && <Entry report={setProblem} />}
        <div className="buttons">
          {offer && !account && (
            <Button look="primary" onPress={after(signInWithWallet)}>
              Sign in with Ethereum
            </Button>
          )}
          <Button onPress={() => arcade.start({})}>Play a free match</Button>
          {account && <Button onPress={after(ranked.signOut)}>Sign out</Button>}
        </div>
      </section>
      {offer && <Leaderboard leaders={offer.leaderboard} own={account?.address} />}
    </div>
  );
}

function Balance({ account, cap }: { readonly account: Account; readonly cap: number }) {
  const facts = {
    Wallet: shortAddress(account.address),
    Balance: account.balance,
    Wins: account.wins,
    'Today (UTC)': `${account.today} of ${cap}`,
  };
  return (
    <dl className="tokou-balance">
      {Object.entries(facts).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Leaderboard({
  leaders,
  own,
}: {
  readonly leaders: Offer['leaderboard'];
  readonly own?: string;
}) {
  return (
    <section className="panel prose">
      <h2>Leaderboard</h2>
      {leaders.length === 0 ? (
        <p className="muted">Nobody has won a ranked match yet.</p>
      ) : (
        <table>
          <thead>
            <tr>
              <th>Place</th>
              <th>Wallet</th>
              <th>Wins</th>
              <th>Points</th>
            </tr>
          </thead>
          <tbody>
            {leaders.map(({ address, wins, balance }, index) => (
              <tr key={address} aria-current={address === own}>
                <td>{index + 1}</td>
                <td title={address}>
                  {shortAddress(address)} {address === own && '(you)'}
                </td>
                <td>{wins}</td>
                <td>{balance}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
