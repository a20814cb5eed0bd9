import { cancelHeld, sendHeld } from '@chalkpost/homework';
import { StreamCommand } from '../../cqrs/messages';
import { onInstance } from '../../homework/actions/on-instance';
import type { NewDueDate } from './timing.dto';

export class SendHeld extends StreamCommand<{ id: string } & NewDueDate> {}
export class CancelHeld extends StreamCommand<{ id: string }> {}

/** A held sending has had its place in a month, and the delay was not the teacher's doing, so no limit refuses it now. */
export const heldHandlers = [onInstance(SendHeld, sendHeld), onInstance(CancelHeld, cancelHeld)];
