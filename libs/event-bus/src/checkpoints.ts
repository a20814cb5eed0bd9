import { Checkpoint, type Migration } from '@chalkpost/database';

/** Each bus keeps its own place. Since notices may repeat, an installation can change from one to the other. */
export const handledUpTo = new Checkpoint('notifier_checkpoint');
export const relayedUpTo = new Checkpoint('relay_checkpoint');

export const busTables: Migration[] = [
  { name: 'checkpoints', statements: [...handledUpTo.statements, ...relayedUpTo.statements] },
];
