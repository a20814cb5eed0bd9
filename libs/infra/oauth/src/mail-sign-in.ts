import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { MailOAuthSettings } from '@chalkpost/config';
import * as oauth from 'openid-client';
import { discover } from './discovery';
import { rethrow } from './failures';

/** The terminal of the operator who signs in. */
export interface Terminal {
  print(line: string): void;
  onLine(listener: (line: string) => void): void;
}

/**
 * Uses a device code if the provider supports that for mail, which Google does not, and otherwise a loopback
 * redirect.
 */
export async function signInToMailbox(
  settings: MailOAuthSettings,
  terminal: Terminal,
  inBrowser = false,
): Promise<oauth.TokenEndpointResponse> {
  const provider = await discover(settings);
  const hasDeviceCodes =
    settings.provider !== 'google' && provider.serverMetadata().device_authorization_endpoint;
  return (hasDeviceCodes && !inBrowser ? byDeviceCode : byRedirect)(provider, settings, terminal).catch(
    rethrow,
  );
}

async function byDeviceCode(
  provider: oauth.Configuration,
  { scope, user }: MailOAuthSettings,
  terminal: Terminal,
): Promise<oauth.TokenEndpointResponse> {
  const device = await oauth.initiateDeviceAuthorization(provider, { scope });
  terminal.print(`On any device, open ${device.verification_uri}`);
  terminal.print(`Enter the code ${device.user_code}, and sign in as ${user}.`);
  terminal.print(
    'If your school blocks sign-in by a code, press Ctrl-C and run "chalkpost connect-mail --browser".',
  );
  return oauth.pollDeviceAuthorizationGrant(provider, device).catch((error: unknown) => {
    if (!(error instanceof oauth.ClientError) || error.code !== 'OAUTH_TIMEOUT') throw error;
    throw new Error('The code has expired. Run "chalkpost connect-mail" again.');
  });
}

async function byRedirect(
  provider: oauth.Configuration,
  { scope, user, provider: name }: MailOAuthSettings,
  terminal: Terminal,
): Promise<oauth.TokenEndpointResponse> {
  const [expectedState, pkceCodeVerifier] = [oauth.randomState(), oauth.randomPKCECodeVerifier()];
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const redirectUri = `http://localhost:${(server.address() as AddressInfo).port}/`;
  const answerIn = (address: string): URL | undefined => {
    const url = URL.parse(address.trim(), redirectUri);
    return url?.searchParams.get('state') === expectedState ? new URL(url.search, redirectUri) : undefined;
  };
  const answered = new Promise<URL>((resolve) => {
    server.on('request', ({ url = '' }, response) => {
      const answer = answerIn(url);
      response.writeHead(answer ? 200 : 404, { 'content-type': 'text/plain', connection: 'close' });
      response.end(
        answer
          ? 'You can close this page. The terminal says how it went.'
          : 'This is not the sign-in that Chalkpost waits for.',
      );
      if (answer) resolve(answer);
    });
    terminal.onLine((line) => {
      const answer = answerIn(line);
      if (answer) resolve(answer);
      else terminal.print(`Paste the whole address, which starts with ${redirectUri}`);
    });
  });

  try {
    const start = oauth.buildAuthorizationUrl(provider, {
      redirect_uri: redirectUri,
      scope,
      state: expectedState,
      code_challenge: await oauth.calculatePKCECodeChallenge(pkceCodeVerifier),
      code_challenge_method: 'S256',
      login_hint: user,
      // Other providers issue a refresh token only after a consent prompt. At Microsoft the prompt would fail
      // where only an administrator may consent.
      ...(name !== 'microsoft' && { prompt: 'consent' }),
      ...(name === 'google' && { access_type: 'offline' }),
    });
    terminal.print(`Open this address, and sign in as ${user}:\n\n${start.href}\n`);
    terminal.print(
      'If your browser is on another machine, it ends on a page that does not load. Paste that page’s address here.',
    );
    return await oauth.authorizationCodeGrant(provider, await answered, { expectedState, pkceCodeVerifier });
  } finally {
    server.close();
  }
}
