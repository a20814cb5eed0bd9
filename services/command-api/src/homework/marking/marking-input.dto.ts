import { limits } from '@chalkpost/contract';
import type { HandMarkInput, OwnMarking, ReleaseInput } from '@chalkpost/homework';
import { FlagField, IdListField, LinesField, RangeField, TextField } from '../../http/fields';
import { AnswersField, ChosenIdField, MaximumField, ToleranceField } from '../assignments/marking-fields';

export const OUT_OF =
  'What the score is out of. It becomes the homework’s maximum if that has none, and otherwise the score is scaled.';

/** What is left out stays, and null clears. */
class MarkChanges implements HandMarkInput {
  @RangeField(0, limits.score, 'clearable') points?: number | null;
  @LinesField(
    'Rubric',
    limits.rubricItems,
    40,
    'The items that are ticked. Without `points`, they give the points.',
  )
  rubricItemIds?: string[];
}

export class AnswersMarking extends MarkChanges {
  @TextField('key', 40, { description: 'That of the group of equal answers.' }) key!: string;
  @TextField('Comment', limits.markComment, {
    presence: 'clearable',
    description: 'Plain text, for the students.',
  })
  comment?: string | null;
}

export class WorkMarking extends MarkChanges implements OwnMarking {
  @ChosenIdField('Without it, the mark is for the work as a whole.') questionId?: string;
  @TextField('Comment', limits.text, {
    presence: 'clearable',
    description: 'Plain text. For the work as a whole, it is the feedback.',
  })
  comment?: string | null;
  @MaximumField(OUT_OF) outOf?: number | null;
  @TextField('submittedAt', 40, {
    presence: 'optional',
    description: 'That of the hand-in that was read. The mark is refused if there is a newer one.',
  })
  submittedAt?: string;
}

export class KeyChanges {
  @AnswersField('Accepted answers', 'To add to the key.') accept?: string[];
  @AnswersField('Rejected answers', 'To take out of the key.') reject?: string[];
  @ToleranceField('clearable') tolerance?: number | null;
}

export class MarkingChanges {
  @MaximumField('What a score is out of. A worksheet’s is the sum of its points.') maxScore?: number | null;
  @FlagField('Whether reviews from now on wait for a release.') holdMarks?: boolean;
}

export class Releasing implements ReleaseInput {
  @IdListField('Recipient', limits.recipients, 'Only these. The hold goes on for the others.')
  personIds?: string[];
  @FlagField('Show the right answers to those whose work is returned. It stays as it is unless set.')
  showKey?: boolean;
}
