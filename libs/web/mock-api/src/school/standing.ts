import type { Run } from '@chalkpost/api-client';

export function isGoing({ status }: Run): boolean {
  return status === 'running' || status === 'paused';
}
