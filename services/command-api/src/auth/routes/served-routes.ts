import type { Auth } from 'better-auth';

/** Of the routes that better-auth comes with, only these are served. So an upgrade cannot open another. */
const BUILT_IN = [
  '/sign-up/email',
  '/send-verification-email',
  '/verify-email',
  '/sign-in/email',
  '/get-session',
  '/sign-out',
  '/request-password-reset',
  '/reset-password/:token',
  '/reset-password',
];

/** Those, and the routes of each plugin but for `disabledPaths`. */
export function servedRoutes({ options: { plugins = [], disabledPaths = [] } }: Auth): string[] {
  const added = plugins.flatMap(({ endpoints = {} }) => Object.values(endpoints).map(({ path }) => path));
  // One that only the server can call has no path.
  return [...BUILT_IN, ...added].filter((path) => path && !disabledPaths.includes(path));
}

/** To the letter, since another spelling of a path would have a rate limit of its own. */
export function routeMatcher(routes: string[]): RegExp {
  const patterns = routes.map((route) => route.replaceAll('.', '\\.').replace(/:\w+/g, '[^/]+'));
  return new RegExp(`^/api/auth(${patterns.join('|')})$`);
}
