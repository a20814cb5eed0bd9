import { ApiError, unreachable, type Problem } from '@chalkpost/api-client';

/** Unlike the API's client it has no time limit, since a scan can be large and a line slow. */
export async function fetchBytes(
  address: string | URL,
  signal?: AbortSignal,
): Promise<Uint8Array<ArrayBuffer>> {
  const lost = (cause: unknown): never => {
    throw new Error(unreachable, { cause });
  };
  const response = await fetch(address, { signal }).catch(lost);
  if (!response.ok) throw new ApiError(response.status, (await response.json().catch(() => ({}))) as Problem);
  return new Uint8Array(await response.arrayBuffer().catch(lost));
}
