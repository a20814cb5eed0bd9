import { derivedId } from '@chalkpost/event-store';

/** The id that a step of a run has as a sending, known before it is sent. */
export function stepInstanceId(runId: string, step: number): string {
  return derivedId({ commandId: runId }, `step ${step}`);
}
