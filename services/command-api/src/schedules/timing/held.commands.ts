import { cancelHeld, sendHeld } from '@chalkpost/homework';
import { StreamCommand } from '../../cqrs/messages';
import { onInstance } from '../../homework/actions/on-instance';
import type { NewDueDate } from './timing.dto';

export class SendHeld extends StreamCommand<{ id: string } & NewDueDate> {}
export class CancelHeld extends StreamCommand<{ id: string }> {}

/** A held instance has already counted in a month, and the teacher did not cause the delay, so no limit applies. */
export const heldHandlers = [onInstance(SendHeld, sendHeld), onInstance(CancelHeld, cancelHeld)];
