import { ApiError, reach } from '@chalkpost/api-client';

const explanations: Record<string, string> = {
  INVALID_EMAIL_OR_PASSWORD:
    'Invalid email or password. If you have just signed up, confirm your email first.',
  UNAUTHORIZED: 'Your sign-in had expired. Please try again.',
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
