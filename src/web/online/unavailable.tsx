import { Link } from 'react-router';
import { Button } from '../../ui/index.ts';

interface UnavailableProps {
  readonly code: string;
  readonly reason: string;
}

/** Says why there is no online play here, or no such match. */
export function Unavailable({ code, reason }: UnavailableProps) {
  const serverless = code === 'no-server';
  return (
    <main className="error-page">
      <title>Playbench</title>
      <h1>{serverless ? 'Online play needs a server' : "That can't be played online now"}</h1>
      {serverless ? (
        <p>
          This copy of Playbench is only files, so it can't host matches. Whoever runs{' '}
          <code>playbench serve</code> gets the same arcade with online play. Everything else works
          here.
        </p>
      ) : (
        <p>{reason}</p>
      )}
      <div className="buttons">
        <Link className="button primary" to="/" data-primary>
          Back to the arcade
        </Link>
        {code === 'not-found' && (
          <Link className="button" to="/online">
            Enter a code
          </Link>
        )}
        {!serverless && code !== 'not-found' && (
          <Button onPress={() => location.reload()}>Try again</Button>
        )}
      </div>
    </main>
  );
}
