import { Outlet, ScrollRestoration, useNavigation } from 'react-router';

export function Root() {
  const { state } = useNavigation();
  return (
    <>
      {state === 'loading' && <div className="loading-bar" />}
      <Outlet />
      <ScrollRestoration />
    </>
  );
}
