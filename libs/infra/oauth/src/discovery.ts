import { isLoopback } from '@chalkpost/config';
import * as oauth from 'openid-client';
import { ProviderUnavailable, rethrow } from './failures';

export interface Client {
  /** Without a trailing slash. */
  issuer: string;
  clientId: string;
  clientSecret?: string;
}

const TIME_LIMIT_IN_SECONDS = 10;
const CLOCK_TOLERANCE_IN_SECONDS = 60;

/**
 * Fetches the discovery document each time, so that Chalkpost starts while a provider is down. Its URL is
 * given in full, since the library would otherwise treat a trailing slash as another issuer. Callers that
 * trust an ID token must check the issuer.
 */
export function discover({ issuer, clientId, clientSecret }: Client): Promise<oauth.Configuration> {
  return oauth
    .discovery(
      new URL(`${issuer}/.well-known/openid-configuration`),
      clientId,
      { [oauth.clockTolerance]: CLOCK_TOLERANCE_IN_SECONDS },
      clientSecret === undefined ? oauth.None() : bySecret(clientSecret),
      {
        timeout: TIME_LIMIT_IN_SECONDS,
        [oauth.customFetch]: askProvider,
        execute: isLoopback(issuer) ? [oauth.allowInsecureRequests] : [],
      },
    )
    .catch(rethrow);
}

/**
 * A provider that lists no method takes Basic, by the standard. The library's own Basic also escapes dots and hyphens,
 * and then Google and others do not know the client.
 */
function bySecret(secret: string): oauth.ClientAuth {
  const escaped = (text: string): string => new URLSearchParams({ '': text }).toString().slice(1);
  return (server, client, body, headers) => {
    if (server.token_endpoint_auth_methods_supported?.includes('client_secret_basic') === false)
      return oauth.ClientSecretPost(secret)(server, client, body, headers);
    headers.set('authorization', `Basic ${btoa(`${escaped(client.client_id)}:${escaped(secret)}`)}`);
  };
}

const askProvider: oauth.CustomFetch = async (url, request) => {
  const response = await fetch(url, request).catch((cause: unknown) => {
    throw new ProviderUnavailable(`${url} does not answer`, { cause });
  });
  if (response.status >= 500) throw new ProviderUnavailable(`${url} answered ${response.status}`);
  return response;
};
