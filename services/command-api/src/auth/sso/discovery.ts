import type { OidcSettings } from '@chalkpost/config';
import { discover } from '@chalkpost/oauth';
import { enableNonRepudiationChecks, type Configuration } from 'openid-client';

/** Fetched for each sign-in, so that a provider that is down is reported by us and not by the browser's error page. */
export async function discoverSignOn(settings: OidcSettings): Promise<Configuration> {
  const provider = await discover(settings);
  const { issuer } = provider.serverMetadata();
  // Entra's `common` and `organizations` stand for every tenant, and so would let in anyone with a Microsoft account.
  if (issuer.includes('{tenantid}')) {
    throw new Error(
      `OIDC_ISSUER must name your tenant: set it to ${issuer}, with your directory’s ID for {tenantid}`,
    );
  }
  if (issuer.replace(/\/$/, '') !== settings.issuer)
    throw new Error(`The provider calls itself ${issuer}, which is not OIDC_ISSUER`);
  // This checks the ID token's signature.
  enableNonRepudiationChecks(provider);
  return provider;
}
