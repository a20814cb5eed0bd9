import { limits } from '@chalkpost/contract';
import {
  getUsualChoices,
  previewRecipients,
  type OverlapView,
  type RecentPersonView,
  type RecipientPreviewView,
  type UsualChoicesView,
} from '@chalkpost/homework';
import type { Access } from '@chalkpost/rules';
import { Body, Controller, Get, HttpCode, Module, Post } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { CallerAccess } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import { IdListField } from '../../http/fields';
import { ResponseField } from '../../http/response-fields';
import { Returns } from '../../http/returns';
import { GroupName } from '../../roster/groups/groups.dto';

class SizedGroup extends GroupName {
  @ResponseField.count() memberCount!: number;
}

class RecentGroup extends SizedGroup {
  @ResponseField.numberOrNull('When its homework is usually due, from 1 for Monday.') weekday!: number | null;
  @ResponseField.count('0 if that is the first such day after sending.') weeksLater!: number;
}

class RecentPerson implements RecentPersonView {
  @ResponseField.id() id!: string;
  @ApiProperty() fullName!: string;
  @ResponseField.id() lastInstanceId!: string;
  @ApiProperty() lastTitle!: string;
}

class UsualChoices implements UsualChoicesView {
  @ResponseField.count('From the send date to the due date.') daysToDo!: number;
  @ApiProperty({ example: '23:59' }) dueTime!: string;
  @ResponseField.count('0 if reminders are usually off.') reminderDays!: number;
  @ApiProperty({ description: 'Whether new homework is usually kept in the library.' }) keep!: boolean;
  @ApiProperty({ type: [RecentGroup], description: 'Newest first.' }) groups!: RecentGroup[];
  @ApiProperty({ type: [RecentPerson], description: 'Those who were sent homework of their own.' })
  people!: RecentPerson[];
}

class RecipientChoice {
  @IdListField('Group', limits.groupsAtOnce) groupIds?: string[];
  @IdListField('Person', limits.recipients) personIds?: string[];
}

class ChosenPerson {
  @ResponseField.id() id!: string;
  @ApiProperty() fullName!: string;
  /** One of the chosen groups that they are in. */
  @ResponseField.id('or null') groupId!: string | null;
}

class Overlap implements OverlapView {
  @ApiProperty({ type: [String], format: 'uuid' }) groupIds!: string[];
  @ResponseField.count('Those who are in just these of the chosen groups.') count!: number;
  @ApiProperty({ type: [String], description: 'The first three.' }) names!: string[];
}

class RecipientPreview implements RecipientPreviewView {
  @ResponseField.count('Each person counts once.') count!: number;
  @ApiProperty({ type: [SizedGroup] }) groups!: SizedGroup[];
  @ApiProperty({ type: [ChosenPerson] }) people!: ChosenPerson[];
  @ApiProperty({ type: [Overlap] }) overlaps!: Overlap[];
}

class GetUsualChoices extends AccessQuery<void, UsualChoices> {}
class PreviewRecipients extends AccessQuery<RecipientChoice, RecipientPreview> {}

@Controller('api/v1')
class BeforeSendingController extends BusController {
  @Get('usual-choices')
  @Returns(UsualChoices, 'The terms that the teacher usually sends on, and their recent groups and people')
  getUsualChoices(@CallerAccess() access: Access): Promise<UsualChoices> {
    return this.queries.execute(new GetUsualChoices(access));
  }

  /** A POST, since thousands of ids do not fit in an address. */
  @Post('recipients/preview')
  @HttpCode(200)
  @Returns(RecipientPreview, 'Whom some groups and people come to, and who is among them twice')
  previewRecipients(
    @CallerAccess() access: Access,
    @Body() choice: RecipientChoice,
  ): Promise<RecipientPreview> {
    return this.queries.execute(new PreviewRecipients(access, choice));
  }
}

@Module({
  controllers: [BeforeSendingController],
  providers: [
    sqlQueryHandler(GetUsualChoices, (db, access, _, now) => getUsualChoices(db, access, now)),
    sqlQueryHandler(PreviewRecipients, previewRecipients),
  ],
})
export class BeforeSendingModule {}
