import type { OidcSettings } from '@chalkpost/config';
import { limits } from '@chalkpost/contract';
import { rethrow } from '@chalkpost/oauth';
import { storable } from '@chalkpost/rules';
import { log } from '@chalkpost/runtime';
import * as oauth from 'openid-client';
import { z } from 'zod';
import { discoverSignOn } from './discovery';

/** What ties the provider's callback to the browser that asked. */
export interface FlowSecrets {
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
export class OidcProvider {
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

  async signInUrl({ state, nonce, codeVerifier }: FlowSecrets): Promise<string> {
    return oauth.buildAuthorizationUrl(await discoverSignOn(this.settings), {
      redirect_uri: this.redirectURI,
      scope: 'openid email profile',
      state,
      nonce,
      code_challenge: await oauth.calculatePKCECodeChallenge(codeVerifier),
      code_challenge_method: 'S256',
    }).href;
  }

  /** `callback` is the query that the provider sent the browser back with. */
  async identify(callback: URLSearchParams, { state, nonce, codeVerifier }: FlowSecrets): Promise<Identity> {
    const provider = await discoverSignOn(this.settings);
    const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: codeVerifier };
    const tokens = await oauth
      .authorizationCodeGrant(provider, new URL(`?${callback.toString()}`, this.redirectURI), checks)
      .catch(rethrow);
    const signed = claims.parse(tokens.claims());
    // An address and its being verified are taken from one place, never one from each.
    const complete = signed.email !== undefined && verifiedClaimOf(signed) !== undefined;
    const about =
      complete || !provider.serverMetadata().userinfo_endpoint
        ? signed
        : claims.parse(await oauth.fetchUserInfo(provider, tokens.access_token, signed.sub).catch(rethrow));
    if (verifiedClaimOf(about) === undefined)
      log.warn(
        'The sign-on provider does not say whether an address is verified. At Microsoft Entra, add the optional claims email and xms_edov to the ID token.',
      );
    return storable({
      subject: signed.sub,
      email: about.email?.toLowerCase(),
      emailVerified: YES.includes(verifiedClaimOf(about)),
      name: about.name ?? signed.name,
    });
  }
}

/** What the provider says on whether the address is verified. */
function verifiedClaimOf({ email_verified, xms_edov }: Claims): unknown {
  return email_verified ?? xms_edov;
}
