import { limits } from '@chalkpost/contract';
import type { Origin } from '@chalkpost/event-store';
import { reopen, review, type ReviewInput } from '@chalkpost/homework';
import { Body, Post } from '@nestjs/common';
import { ApiBody } from '@nestjs/swagger';
import { CallerOrigin } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { StreamCommand } from '../../cqrs/messages';
import { Updates, type CommandReceipt } from '../../http/command-routes';
import { CountField, FlagField, RangeField, TextField } from '../../http/fields';
import { MaximumField } from '../assignments/marking-fields';
import { TIME } from '../instances/instances.dto';
import { OUT_OF } from '../marking/marking-input.dto';
import { InPath, RecipientRoutes } from './action-routes';
import { onInstance, type OnRecipient } from './on-instance';

export class Reviewing implements ReviewInput {
  @TextField('Feedback', limits.text, {
    presence: 'clearable',
    description: 'Plain text, mailed to the student.',
  })
  feedback?: string | null;

  @RangeField(
    0,
    limits.score,
    'clearable',
    'Mailed to the student. Unless set, it is what the work’s marks add up to.',
  )
  score?: number | null;

  @MaximumField(OUT_OF)
  outOf?: number | null;

  @FlagField('Mail the student even if there is no feedback or score.')
  notify?: boolean;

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

export class Review extends StreamCommand<OnRecipient & Reviewing> {}
export class Reopen extends StreamCommand<OnRecipient> {}

export const reviewHandlers = [
  onInstance(Review, (instance, input, context) => review(instance, input.personId, input, context)),
  onInstance(Reopen, (instance, { personId }) => reopen(instance, personId)),
];

@RecipientRoutes()
export class ReviewRecipientController extends BusController {
  @Post('review')
  @Updates('Review work. Feedback, a score or a request to redo it is mailed to the student')
  @ApiBody({ type: Reviewing, required: false })
  review(
    @CallerOrigin() origin: Origin,
    @InPath() recipient: OnRecipient,
    @Body() body: Reviewing,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new Review(origin, { ...body, ...recipient }));
  }

  @Post('reopen')
  @Updates('Take back a tick or a review')
  reopen(@CallerOrigin() origin: Origin, @InPath() recipient: OnRecipient): Promise<CommandReceipt> {
    return this.commands.execute(new Reopen(origin, recipient));
  }
}
