import { APIError } from 'better-auth/api';

type Status = 'BAD_REQUEST' | 'PAYMENT_REQUIRED' | 'FORBIDDEN' | 'NOT_FOUND' | 'CONFLICT' | 'BAD_GATEWAY';

/** Never a 401, which a page takes to mean that its session has ended. */
export function refusal(status: Status, code: string, message: string): APIError {
  return new APIError(status, { code, message });
}

/** `retryAfter` is in seconds. better-auth's own limits name it in this header too. */
export function tooManyAttempts(code: string, message: string, retryAfter: number): APIError {
  return new APIError('TOO_MANY_REQUESTS', { code, message }, { 'x-retry-after': String(retryAfter) });
}
