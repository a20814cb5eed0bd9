import {
  AuthorizationResponseError,
  ClientError,
  ResponseBodyError,
  WWWAuthenticateChallengeError,
} from 'openid-client';

export class ProviderUnavailable extends Error {}

/** The provider has answered with one of OAuth's error codes, such as `invalid_grant`. */
export class ProviderRefusal extends Error {
  constructor(
    readonly code: string,
    /** It can name the person, so it stays out of the log. */
    readonly description?: string,
  ) {
    super(`The provider said ${code}`);
  }
}

/** The library's errors carry tokens and claims as their causes, which must stay out of the log. */
export function rethrow(error: unknown): never {
  if (error instanceof ResponseBodyError || error instanceof AuthorizationResponseError)
    throw new ProviderRefusal(error.error.slice(0, 100), error.error_description?.slice(0, 500));
  // This is how a secret that was sent by Basic is refused.
  if (error instanceof WWWAuthenticateChallengeError)
    throw new ProviderRefusal(error.cause[0]?.parameters.error?.slice(0, 100) ?? 'invalid_client');
  if (!(error instanceof ClientError)) throw error;
  const { cause, message } = error;
  if (cause instanceof ProviderUnavailable) throw cause;
  if (cause instanceof Response) throw new Error(`${cause.url} answered ${cause.status}: ${message}`);
  throw new Error(cause instanceof Error ? cause.message : message);
}
