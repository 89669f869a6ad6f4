import { Link, useRouteError } from 'react-router';
import { InputError, messageOf } from '../../engine/errors.ts';
import { Button } from '../../ui/index.ts';

export function ErrorPage() {
  const error = useRouteError();
  const expected = error instanceof InputError;
  return (
    <main className="error-page">
      <title>Playbench</title>
      <h1>{expected ? "That can't be opened" : 'Something went wrong'}</h1>
      <p>{messageOf(error)}</p>
      <p className="muted">Nothing that you saved has been changed.</p>
      <div className="buttons">
        <Link className="button primary" to="/" data-primary>
          Back to the arcade
        </Link>
        {!expected && <Button onPress={() => location.reload()}>Reload</Button>}
      </div>
    </main>
  );
}
