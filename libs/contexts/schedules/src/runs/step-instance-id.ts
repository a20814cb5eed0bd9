import { derivedId } from '@chalkpost/event-store';

/** The instance id of a run's step. It is known before the step is sent. */
export function stepInstanceId(runId: string, step: number): string {
  return derivedId({ commandId: runId }, `step ${step}`);
}
