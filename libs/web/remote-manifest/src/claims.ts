import type { Declaration } from './manifest';

/** These belong to the server, which never answers them with the shell. */
const reserved = [
  ...['api', 'assets', 'calendar', 'healthz', 'home-screen', 'mailbox', 'metrics'],
  ...['preview-frame', 'readyz', 'remotes', 's', 'webhooks'],
];

export interface Claims {
  accepted: Declaration[];
  /** Why each rejected remote was left out, by its name. */
  refused: Map<string, string>;
}

/** A remote owns the first segments of its routes. One that asks for what is already taken is left out whole. */
export function settleClaims(declarations: Declaration[], shellRoutes: string[]): Claims {
  const claims: Claims = { accepted: [], refused: new Map() };
  for (const declaration of declarations) {
    const fault = declaration.routes
      .map((route) => faultOf(route, claims.accepted, shellRoutes))
      .find(Boolean);
    if (fault) claims.refused.set(declaration.name, fault);
    else claims.accepted.push(declaration);
  }
  return claims;
}

export function ownerOf(declarations: Declaration[], pathname: string): Declaration | undefined {
  const segment = firstSegment(pathname);
  return declarations.find(({ routes }) => routes.some((route) => firstSegment(route) === segment));
}

function faultOf(route: string, earlier: Declaration[], shellRoutes: string[]): string | undefined {
  const segment = firstSegment(route);
  if (shellRoutes.includes(route)) return `its route ${route} is a page of the shell`;
  if (reserved.includes(segment)) return `its route ${route} belongs to the server`;
  if (!/^[\w-]+$/.test(segment)) return `its route ${route} does not start with a fixed word`;
  const owner = ownerOf(earlier, route);
  return owner && `its route ${route} belongs to "${owner.name}"`;
}

// The router ignores case.
function firstSegment(path: string): string {
  return path.split('/')[1]?.toLowerCase() ?? '';
}
