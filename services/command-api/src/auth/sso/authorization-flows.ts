import { ProviderUnavailable } from '@chalkpost/oauth';
import { log, type Clock } from '@chalkpost/runtime';
import type { GenericEndpointContext as Context } from 'better-auth';
import { refusal } from '../refusals';
import { randomToken, Tickets } from '../tickets';
import type { FlowSecrets, Identity, OidcProvider } from './oidc-provider';

export type FlowPurpose =
  { kind: 'sign-in'; next?: string; timeZone?: string } | { kind: 'link'; sessionId: string };

type AuthorizationFlow = FlowSecrets & { purpose: FlowPurpose };

/** A flow that began before an upgrade must still end, so the stored name of its purpose is fixed. */
type StoredFlow = FlowSecrets & { errand: FlowPurpose };

/** The OpenID Connect flows in progress: each sends a browser to the provider, and ends at our callback. */
export class AuthorizationFlows {
  private readonly tickets: Tickets<StoredFlow>;

  constructor(
    private readonly provider: OidcProvider,
    clock: Clock,
  ) {
    this.tickets = new Tickets('sso', clock);
  }

  /** Returns the provider's URL, to which the browser is to go. */
  async begin(ctx: Context, purpose: FlowPurpose): Promise<string> {
    const secrets = { state: randomToken(), nonce: randomToken(), codeVerifier: randomToken() };
    const url = await this.provider.signInUrl(secrets).catch((error: unknown) => this.fail(error));
    await this.tickets.issue(ctx, { ...secrets, errand: purpose });
    return url;
  }

  /** Undefined unless this very browser began a flow with that state, and has not come back before. */
  async end(ctx: Context, state: unknown): Promise<AuthorizationFlow | undefined> {
    const stored = await this.tickets.read(ctx);
    if (!stored || stored.state !== state || !(await this.tickets.spend(ctx))) return undefined;
    const { errand, ...secrets } = stored;
    return { ...secrets, purpose: errand };
  }

  async identify(flow: AuthorizationFlow, callback: URLSearchParams): Promise<Identity> {
    if (callback.get('error') === 'access_denied')
      throw refusal('FORBIDDEN', 'SSO_DENIED', 'The provider did not let you in.');
    return this.provider.identify(callback, flow).catch((failure: unknown) => this.fail(failure));
  }

  private fail(err: unknown): never {
    log.error({ err }, 'Single sign-on failed. Try `chalkpost doctor`.');
    const { name } = this.provider;
    throw err instanceof ProviderUnavailable
      ? refusal('BAD_GATEWAY', 'SSO_AWAY', `${name} is not answering just now. Please try again later.`)
      : refusal(
          'BAD_GATEWAY',
          'SSO_FAILED',
          `Signing in with ${name} did not work. Please tell whoever runs Chalkpost.`,
        );
  }
}
