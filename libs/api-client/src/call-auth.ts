import { ApiError } from './api-error';
import { reach } from './client';

const explanations: Record<string, string> = {
  EMAIL_NOT_VERIFIED: 'Please confirm your email first. We have sent you a new link.',
  INVALID_TOKEN: 'This link has expired or was already used. Please ask for a new one.',
};

/** Calls a route under `/api/auth`: a POST if there is a body, and else a GET. A refusal is thrown. */
export async function callAuth<Answer = void>(path: string, body?: object): Promise<Answer> {
  const response = await reach(
    `/api/auth/${path}`,
    body && { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) },
  );
  if (response.ok) return (await response.json()) as Answer;
  const refusal = (await response.json().catch(() => ({}))) as Record<string, string | undefined>;
  const detail = explanations[refusal.code ?? ''] ?? refusal.message ?? refusal.detail;
  throw new ApiError(response.status, { code: refusal.code, detail });
}
