import createClient from 'openapi-fetch';
import { ApiError, type Problem } from './api-error';
import type { paths } from './schema.generated';

const timeLimit = 30_000;

export const unreachable = 'Chalkpost could not be reached. Check your connection and try again.';

export type Routes = {
  [Path in keyof paths as Path extends `/api/v1${infer Rest}` ? Rest : Path]: paths[Path];
};

/** Every refusal is thrown as an `ApiError`, so none can be overlooked. */
export const api = createClient<Routes>({ baseUrl: '/api/v1', fetch: fetchOrThrow });

/** For someone who holds a token and no sign-in. `onRefused` hears when the token does not work. */
export function apiWithToken(token: string, onRefused: (error: ApiError) => void): typeof api {
  async function fetchWithToken(request: Request) {
    const response = await reach(request);
    if (response.ok) return response;
    const error = await refusalIn(response);
    if (error.status === 401) onRefused(error);
    throw error;
  }
  const headers = { authorization: `Bearer ${token}` };
  return createClient<Routes>({ baseUrl: '/api/v1', headers, fetch: fetchWithToken });
}

export async function answer<Data>(call: Promise<{ data?: Data }>): Promise<Data> {
  const { data } = await call;
  if (data === undefined) throw new Error('The server sent an empty answer');
  return data;
}

/** `fetch`, with a time limit and a failure that a teacher can read. */
export async function reach(request: Request | string, options?: RequestInit): Promise<Response> {
  try {
    return await fetch(request, { ...options, signal: AbortSignal.timeout(timeLimit) });
  } catch (cause) {
    throw new Error(unreachable, { cause });
  }
}

async function fetchOrThrow(request: Request) {
  const response = await reach(request);
  if (response.ok) return response;
  // The teacher reads this message after signing in again, on the page that was kept meanwhile.
  if (response.status === 401)
    throw new ApiError(401, { code: 'signed-out', detail: 'Your sign-in had expired. Please try again.' });
  throw await refusalIn(response);
}

async function refusalIn(response: Response) {
  return new ApiError(response.status, (await response.json().catch(() => ({}))) as Problem);
}
