import { useEffect } from 'react';
import { Outlet, ScrollRestoration, useLocation, useNavigation } from 'react-router';
import type { Location } from 'react-router';

/** The router gives one key to every address that is typed or linked to from outside. */
const placeOf = ({ key, pathname, search }: Location) => `${key} ${pathname}${search}`;

export function Root() {
  const { state } = useNavigation();
  const { pathname } = useLocation();
  // In a frame it is this element that scrolls, of which the router knows nothing.
  useEffect(() => void document.getElementById('root')?.scrollTo(0, 0), [pathname]);
  return (
    <>
      {state === 'loading' && <div className="loading-bar" />}
      <Outlet />
      <ScrollRestoration getKey={placeOf} />
    </>
  );
}
