import { limits } from '@chalkpost/contract';
import type { Extension, ReviewInput } from '@chalkpost/homework';
import { CountField, FlagField, NumberField, TextField } from '../../http/fields';
import { TIME } from './instances.dto';

export class Rescheduling {
  @TextField('scheduledSendDate', 40, { presence: 'clearable', description: `${TIME} Null means now.` })
  scheduledSendDate?: string | null;

  @TextField('dueDate', 40, { presence: 'optional', description: TIME })
  dueDate?: string;
}

export class Canceling {
  @FlagField('Tell those who have had the homework that it is canceled. Off unless set.')
  notify?: boolean;
}

export class Resending {
  @FlagField('Only to those whom it has not reached. Off unless set.')
  onlyUndelivered?: boolean;
}

export class Extending implements Extension {
  @TextField('dueDate', 40, { presence: 'optional', description: `${TIME} Give this or \`days\`.` })
  dueDate?: string;

  @CountField(365, 'Calendar days. The time of day stays.')
  days?: number;
}

export class Reviewing implements ReviewInput {
  @TextField('Feedback', limits.text, {
    presence: 'clearable',
    description: 'Plain text, mailed to the student.',
  })
  feedback?: string | null;

  @NumberField(limits.score, 'Mailed to the student.')
  score?: number | null;

  @FlagField('Asks for the work again, by `dueDate`, in `days`, or else in a week.')
  redo?: boolean;

  @TextField('dueDate', 40, { presence: 'optional', description: `With \`redo\`. ${TIME}` })
  dueDate?: string;

  @CountField(365, 'With `redo`: calendar days from today.')
  days?: number;

  @TextField('submittedAt', 40, {
    presence: 'optional',
    description: 'That of the hand-in that was read. The review is refused if there is a newer one.',
  })
  submittedAt?: string;

  @FlagField('There was no hand-in to read. The review is refused if there is one now.')
  onPaper?: boolean;

  @TextField('reviewedAt', 40, {
    presence: 'clearable',
    description:
      'That of the review that was read, or null for none. This one is refused if that has changed.',
  })
  reviewedAt?: string | null;
}

export class AboutReply {
  @TextField('replyId', limits.name)
  replyId!: string;
}
