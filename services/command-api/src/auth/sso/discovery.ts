import { isLoopback } from '@chalkpost/config';
import { z } from 'zod';

const TIME_LIMIT = 10_000;

const endpoint = z.url().refine((url) => url.startsWith('https:') || (URL.canParse(url) && isLoopback(url)));

const metadata = z.object({
  issuer: z.string(),
  authorization_endpoint: endpoint,
  token_endpoint: endpoint,
  jwks_uri: endpoint,
  userinfo_endpoint: endpoint.optional(),
  token_endpoint_auth_methods_supported: z.array(z.string()).default(['client_secret_basic']),
});

export type Metadata = z.infer<typeof metadata>;

export class ProviderAway extends Error {}

/** Asked afresh for each sign-in, so that a provider that is down is told of here and not by the browser's error page. */
export async function discover(issuer: string): Promise<Metadata> {
  const url = `${issuer}/.well-known/openid-configuration`;
  const found = metadata.safeParse(await askProvider(url));
  if (!found.success)
    throw new Error(`${url} has no usable ${String(found.error.issues[0]?.path[0] ?? 'content')}`);
  // Entra's `common` and `organizations` stand for every tenant, and so would let in anyone with a Microsoft account.
  if (found.data.issuer.includes('{tenantid}')) {
    throw new Error(
      `OIDC_ISSUER must name your tenant: set it to ${found.data.issuer}, with your directory’s ID for {tenantid}`,
    );
  }
  if (found.data.issuer.replace(/\/$/, '') !== issuer) {
    throw new Error(`The provider calls itself ${found.data.issuer}, which is not OIDC_ISSUER`);
  }
  return found.data;
}

export async function askProvider(url: string, request?: RequestInit): Promise<unknown> {
  const response = await fetch(url, {
    ...request,
    redirect: 'manual',
    signal: AbortSignal.timeout(TIME_LIMIT),
  }).catch((cause: unknown) => {
    throw new ProviderAway(`${url} does not answer`, { cause });
  });
  const body: unknown = await response.json().catch(() => undefined);
  if (response.ok) return body;
  const reason = z.object({ error: z.string().max(100) }).safeParse(body).data?.error ?? '';
  throw new (response.status >= 500 ? ProviderAway : Error)(
    `${url} answered ${response.status} ${reason}`.trim(),
  );
}
