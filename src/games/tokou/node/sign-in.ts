// Sign-In with Ethereum (EIP-4361).
import { randomBytes } from 'node:crypto';
import { getAddress, isHex, verifyMessage } from 'viem';
import { parseSiweMessage } from 'viem/siwe';
import { digest, newToken, Refusal } from '../../../server/index.ts';
import type { Database } from './tables.ts';

const NONCE_MS = 5 * 60_000;
const SESSION_MS = 12 * 3_600_000;
const STATEMENT = 'Sign in for ranked Tokou Fight. This costs nothing and moves no tokens.';

const refused = (reason: string) => new Refusal('wrong-token', reason);

function known(origin: string | undefined): URL {
  if (origin !== undefined) return new URL(origin);
  throw new Refusal(
    'wrong-origin',
    "Signing in needs the server's own address. Its operator can set it with PLAYBENCH_ORIGINS.",
  );
}

export class SignIn {
  constructor(
    private readonly db: Database,
    private readonly chainId: number,
  ) {}

  /** The message for a wallet to sign. */
  async challenge(given: string, origin: string | undefined): Promise<string> {
    const { protocol, host, href } = known(origin);
    const address = getAddress(given);
    const nonce = randomBytes(16).toString('hex');
    const expires = Date.now() + NONCE_MS;
    await this.db
      .insertInto('tokou_nonces')
      .values({ nonce, address, expires_at: expires })
      .execute();
    // Without a scheme, a wallet assumes HTTPS. viem's own writer refuses a host without a dot.
    const site = protocol === 'https:' ? host : `${protocol}//${host}`;
    return [
      `${site} wants you to sign in with your Ethereum account:`,
      address,
      '',
      STATEMENT,
      '',
      `URI: ${href}`,
      'Version: 1',
      `Chain ID: ${this.chainId}`,
      `Nonce: ${nonce}`,
      `Issued At: ${new Date().toISOString()}`,
      `Expiration Time: ${new Date(expires).toISOString()}`,
    ].join('\n');
  }

  /** Uses up the message's nonce, and returns the token of a new session. */
  async verify(message: string, signature: string, origin: string | undefined): Promise<string> {
    const { address, nonce } = this.read(message, known(origin));
    const genuine =
      isHex(signature) && (await verifyMessage({ address, message, signature }).catch(() => false));
    if (!genuine) throw refused('That signature is not from the address in the message.');
    const token = newToken();
    await this.db.transaction().execute(async (db) => {
      const used = await db
        .deleteFrom('tokou_nonces')
        .where('nonce', '=', nonce)
        .where('address', '=', address)
        .where('expires_at', '>', Date.now())
        .executeTakeFirst();
      if (Number(used.numDeletedRows) !== 1)
        throw refused('That sign-in was already used, or has expired. Sign in again.');
      await db
        .insertInto('tokou_sessions')
        .values({ digest: digest(token), address, expires_at: Date.now() + SESSION_MS })
        .execute();
    });
    return token;
  }

  async addressOf(token = ''): Promise<string> {
    const session = await this.db
      .selectFrom('tokou_sessions')
      .select('address')
      .where('digest', '=', digest(token))
      .where('expires_at', '>', Date.now())
      .executeTakeFirst();
    if (!session) throw refused('Sign in with your wallet first.');
    return session.address;
  }

  async signOut(token = ''): Promise<void> {
    await this.db.deleteFrom('tokou_sessions').where('digest', '=', digest(token)).execute();
  }

  async forgetExpired(): Promise<void> {
    for (const table of ['tokou_nonces', 'tokou_sessions'] as const) {
      await this.db.deleteFrom(table).where('expires_at', '<=', Date.now()).execute();
    }
  }

  private read(message: string, site: URL) {
    const {
      address,
      nonce,
      scheme,
      domain,
      uri = '',
      chainId,
      expirationTime,
      notBefore,
    } = parseSiweMessage(message);
    if (!address || !nonce) throw new Refusal('malformed', 'That is not a sign-in message.');
    const isOurs = domain === site.host && (!scheme || `${scheme}:` === site.protocol);
    if (!isOurs || URL.parse(uri)?.origin !== site.origin)
      throw refused('That message was signed for another site.');
    if (chainId !== this.chainId) throw refused('That message was signed for another chain.');
    const now = new Date();
    const current = expirationTime && expirationTime > now && (!notBefore || notBefore <= now);
    if (!current) throw refused('That message has expired, or is not valid yet. Sign in again.');
    return { address: getAddress(address), nonce };
  }
}
