import type { Access } from '@chalkpost/rules';
import { Controller, Get } from '@nestjs/common';
import { CallerAccess } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { AccessQuery } from '../../cqrs/messages';
import { Returns } from '../../http/returns';
import { IdParam } from '../../http/validation';
import { feedbackRenderer } from './feedback-html';
import { AttemptPage } from './submissions.dto';

export class ListAttempts extends AccessQuery<{ instanceId: string; personId: string }, AttemptPage> {}

@Controller('api/v1/instances/:id/recipients/:personId')
export class AttemptsController extends BusController {
  @Get('attempts')
  @Returns(AttemptPage, 'Each of one recipient’s hand-ins with its feedback, oldest first, on one page')
  async listAttempts(
    @CallerAccess() access: Access,
    @IdParam('id', 'Homework') instanceId: string,
    @IdParam('personId', 'Recipient') personId: string,
  ): Promise<AttemptPage> {
    const page = await this.queries.execute(new ListAttempts(access, { instanceId, personId }));
    const withHtml = feedbackRenderer();
    const items = page.items.map((attempt) => ({
      ...withHtml(attempt),
      earlierReviews: attempt.earlierReviews.map(withHtml),
    }));
    return { ...page, items };
  }
}
