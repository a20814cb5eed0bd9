import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Provider } from 'oidc-provider';
import { uniqueAddress, Visitor } from './api-client';
import { freePort } from './free-port';

export interface OidcPerson {
  sub: string;
  email?: string;
  email_verified?: boolean;
  name?: string;
}

export interface OidcServer {
  settings: Record<'OIDC_ISSUER' | 'OIDC_CLIENT_ID' | 'OIDC_CLIENT_SECRET' | 'OIDC_NAME', string>;
  addPerson(claims?: Partial<OidcPerson>): OidcPerson;
  /** Goes through its pages as that person, or cancels. Answers with the address that it sends the browser back to. */
  visit(url: string, person?: OidcPerson): Promise<string>;
  stop(): Promise<void>;
  resume(): Promise<void>;
}

/** The real `oidc-provider`, which insists on PKCE, with one client: the product at `publicUrl`. */
export async function startOidcServer(publicUrl: string): Promise<OidcServer> {
  // Loaded late, since it warns that it is not supported on Node 20.
  const { Provider } = await import('oidc-provider');
  const port = await freePort();
  const issuer = `http://127.0.0.1:${port}`;
  const client = { client_id: 'chalkpost', client_secret: `${randomUUID()} +%:` };
  const people = new Map<string, OidcPerson>();
  const provider = new Provider(issuer, {
    clients: [{ ...client, redirect_uris: [`${publicUrl}/api/auth/sso/callback`] }],
    jwks: {
      keys: [generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' })],
    },
    cookies: { keys: [randomUUID()] },
    pkce: { required: () => true },
    claims: { email: ['email', 'email_verified'], profile: ['name'] },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ ...people.get(sub), sub }) }),
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    // Its own pages load fonts from the internet.
    features: { devInteractions: { enabled: false } },
    renderError: (ctx, error) => void (ctx.body = error),
  });
  const answer = provider.callback();
  const server = createServer((request, response) => {
    if (!request.url?.startsWith('/interaction/')) return void answer(request, response);
    interact(provider, request, response).catch((error: unknown) =>
      response.writeHead(500).end(String(error)),
    );
  });
  const resume = async (): Promise<void> => void (await once(server.listen(port, '127.0.0.1'), 'listening'));
  await resume();

  return {
    settings: {
      OIDC_ISSUER: issuer,
      OIDC_CLIENT_ID: client.client_id,
      OIDC_CLIENT_SECRET: client.client_secret,
      OIDC_NAME: 'Hillside ID',
    },
    addPerson(claims) {
      const person = {
        sub: randomUUID(),
        email: uniqueAddress('grace'),
        email_verified: true,
        name: 'Grace Hopper',
        ...claims,
      };
      people.set(person.sub, person);
      return person;
    },
    async visit(url, person) {
      const browser = new Visitor(issuer);
      while (url.startsWith(issuer)) {
        const form = url.includes('/interaction/') ? `user=${person?.sub ?? ''}` : undefined;
        const { headers, text } = await browser.call(form ? 'POST' : 'GET', url, form);
        const location = headers.get('location');
        if (!location) throw new Error(`The provider stopped at ${url}: ${text}`);
        url = new URL(location, issuer).href;
      }
      return url;
    },
    resume,
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

const LOGIN_PAGE = `<!doctype html><title>Hillside ID</title><link rel="icon" href="data:,">
<form method="post"><label>User <input name="user"></label><button>Log in</button></form>`;

async function interact(
  provider: Provider,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (request.method === 'GET') return void response.setHeader('content-type', 'text/html').end(LOGIN_PAGE);
  const accountId = new URLSearchParams(await text(request)).get('user');
  if (!accountId) return provider.interactionFinished(request, response, { error: 'access_denied' });
  const grant = new provider.Grant({ accountId, clientId: 'chalkpost' });
  grant.addOIDCScope('openid email profile');
  await provider.interactionFinished(request, response, {
    login: { accountId },
    consent: { grantId: await grant.save() },
  });
}
