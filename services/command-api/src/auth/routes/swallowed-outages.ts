import { AsyncLocalStorage } from 'node:async_hooks';
import { isOutage } from '@chalkpost/database';

const outages = new AsyncLocalStorage<Error[]>();

/** Takes each error that better-auth logs. */
export function recordIfOutage(error: Error): void {
  if (isOutage(error)) outages.getStore()?.push(error);
}

/** better-auth logs a write that failed, as on a full disk, and responds as if the request were at fault. */
export async function throwingOutages(handle: () => Promise<Response>): Promise<Response> {
  const met: Error[] = [];
  const response = await outages.run(met, handle);
  if (met[0] && response.status >= 400) throw met[0];
  return response;
}
