import { Controller, Get } from '@nestjs/common';
import { Teacher } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { TeacherQuery } from '../../cqrs/messages';
import { Returns } from '../../http/returns';
import { IdParam } from '../../http/validation';
import { AttemptPage } from './submissions.dto';

export class ListAttempts extends TeacherQuery<{ instanceId: string; personId: string }, AttemptPage> {}

@Controller('api/v1/instances/:id/recipients/:personId')
export class AttemptsController extends BusController {
  @Get('attempts')
  @Returns(AttemptPage, 'Each of one recipient’s hand-ins with its feedback, oldest first, on one page')
  listAttempts(
    @Teacher() teacher: string,
    @IdParam('id', 'Homework') instanceId: string,
    @IdParam('personId', 'Recipient') personId: string,
  ): Promise<AttemptPage> {
    return this.queries.execute(new ListAttempts(teacher, { instanceId, personId }));
  }
}
