import type { StreamKind } from '@chalkpost/rules';

const stages = [
  'AccountDeletionRequested',
  /** Appended once the teacher's keys are tombstones, so nothing after it can be read. */
  'AccountErased',
  /** Sign-in, files, mail and the subscription are gone too. */
  'AccountDeleted',
] as const;

export type DeletionStage = (typeof stages)[number];
export type DeletionEvent = {
  [Type in DeletionStage]: { type: Type; data: Record<string, never> };
}[DeletionStage];

/** How far an account's deletion has come. It holds no text, and is the only stream that outlives the account. */
export const deletionStream: StreamKind<DeletionStage | undefined, DeletionEvent> = {
  name: 'deletion',
  outlivesAccount: true,
  initial: undefined,
  evolve: (_stage, { type }) => type,
};

/** Advances to a stage, through any earlier stages that are missing. */
export function reachStage(reached: DeletionStage | undefined, stage: DeletionStage): DeletionEvent[] {
  const next = reached ? stages.indexOf(reached) + 1 : 0;
  return stages.slice(next, stages.indexOf(stage) + 1).map((type) => ({ type, data: {} }));
}
