import type { OidcSettings } from '@chalkpost/config';
import { limits, storable } from '@chalkpost/domain';
import { log } from '@chalkpost/runtime';
import { authorizationCodeRequest, createAuthorizationURL } from 'better-auth/oauth2';
import { createLocalJWKSet, jwtVerify, type JSONWebKeySet, type JWTPayload } from 'jose';
import { z } from 'zod';
import { askProvider, discover, type Metadata } from './discovery';

/** What ties the provider's answer to the browser that asked. */
export interface Secrets {
  state: string;
  nonce: string;
  codeVerifier: string;
}

export interface Identity {
  subject: string;
  email?: string;
  emailVerified: boolean;
  name?: string;
}

const tokens = z.object({ id_token: z.string(), access_token: z.string() });

const claims = z.object({
  sub: z.string().regex(/^[^\0]{1,255}$/),
  email: z.email().max(limits.address).optional().catch(undefined),
  email_verified: z.unknown().optional(),
  /** Microsoft Entra's stand-in for `email_verified`, which it never sends. It is only ever in the ID token. */
  xms_edov: z.unknown().optional(),
  name: z.string().trim().min(1).optional().catch(undefined),
});

type Claims = z.infer<typeof claims>;

/** Providers differ in how they write it. */
const YES: unknown[] = [true, 'true', 1, '1'];

/** The authorization-code flow with PKCE. The provider's tokens prove who came, and are not kept. */
export class Provider {
  readonly name: string;
  /** A subject means something only at its issuer, so another issuer's never matches a stored identity. */
  readonly id: string;

  constructor(
    private readonly settings: OidcSettings,
    private readonly redirectURI: string,
  ) {
    this.name = settings.name;
    this.id = `oidc:${settings.issuer}`;
  }

  async signInUrl(secrets: Secrets): Promise<string> {
    const url = await createAuthorizationURL({
      ...secrets,
      id: this.id,
      options: this.settings,
      authorizationEndpoint: (await discover(this.settings.issuer)).authorization_endpoint,
      redirectURI: this.redirectURI,
      scopes: ['openid', 'email', 'profile'],
    });
    return url.href;
  }

  async identify(code: string, { nonce, codeVerifier }: Secrets): Promise<Identity> {
    const metadata = await discover(this.settings.issuer);
    const { body, headers } = await authorizationCodeRequest({
      code,
      codeVerifier,
      options: this.settings,
      redirectURI: this.redirectURI,
      authentication: metadata.token_endpoint_auth_methods_supported.includes('client_secret_basic')
        ? 'basic'
        : 'post',
    });
    const given = tokens.parse(await askProvider(metadata.token_endpoint, { method: 'POST', body, headers }));
    const signed = claims.parse(await this.verify(metadata, given.id_token, nonce));
    // An address and its being verified are taken from one place, never one from each.
    const complete = signed.email !== undefined && verdictOn(signed) !== undefined;
    const about = complete ? signed : ((await userInfo(metadata, given.access_token)) ?? signed);
    if (about.sub !== signed.sub) throw new Error('The user info is about someone other than the ID token');
    if (verdictOn(about) === undefined)
      log.warn(
        'The sign-on provider does not say whether an address is verified. At Microsoft Entra, add the optional claims email and xms_edov to the ID token.',
      );
    return storable({
      subject: signed.sub,
      email: about.email?.toLowerCase(),
      emailVerified: YES.includes(verdictOn(about)),
      name: about.name ?? signed.name,
    });
  }

  private async verify({ issuer, jwks_uri }: Metadata, idToken: string, nonce: string): Promise<JWTPayload> {
    const { clientId } = this.settings;
    const keys = createLocalJWKSet((await askProvider(jwks_uri)) as JSONWebKeySet);
    const expected = { issuer, audience: clientId, requiredClaims: ['exp'], clockTolerance: 60 };
    // jose's errors carry the claims, which must stay out of the log.
    const { payload } = await jwtVerify(idToken, keys, expected).catch(({ message }: Error) => {
      throw new Error(`The ID token is not valid: ${message}`);
    });
    if (payload.nonce !== nonce || (payload.azp ?? clientId) !== clientId) {
      throw new Error('The ID token was made for another sign-in');
    }
    return payload;
  }
}

/** What the provider says on whether the address is verified. */
function verdictOn({ email_verified, xms_edov }: Claims): unknown {
  return email_verified ?? xms_edov;
}

async function userInfo({ userinfo_endpoint: url }: Metadata, token: string): Promise<Claims | undefined> {
  if (!url) return undefined;
  return claims.parse(await askProvider(url, { headers: { authorization: `Bearer ${token}` } }));
}
