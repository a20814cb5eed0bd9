import {
  mailKinds,
  mailOutcomes,
  replyActions,
  type MailKind,
  type MailOutcome,
  type MailView,
  type ReplyAction,
  type ReplyView,
} from '@chalkpost/homework';
import type { WholeMessage } from '@chalkpost/incoming-mail';
import { faults, type Fault } from '@chalkpost/mail';
import { readers, type Reader } from '@chalkpost/roster';
import { ApiProperty, PartialType } from '@nestjs/swagger';
import { PageOf } from '../../http/lists';
import { ResponseField } from '../../http/response-fields';
import { FileInfo } from '../assignments/assignments.dto';
import { NewInstance } from '../instances/instances.dto';
import { WorkName } from '../recipients/recipients.dto';

class Mail implements MailView {
  @ApiProperty() id!: string;
  @ResponseField.id() instanceId!: string;
  @ResponseField.id() personId!: string;
  @ApiProperty() fullName!: string;
  @ResponseField.oneOf(readers) reader!: Reader;
  @ResponseField.textOrNull('Where it went at the time.') address!: string | null;
  @ResponseField.oneOf(mailKinds) kind!: MailKind;
  @ResponseField.oneOf(mailOutcomes) outcome!: MailOutcome;
  @ResponseField.oneOf(faults, 'or null') fault!: Fault | null;
  @ResponseField.textOrNull('What the mail server said, if it did not take or deliver the message.') detail!:
    string | null;
  @ResponseField.time() at!: Date;
}

export class MailPage extends PageOf(Mail) {}

class Reply extends WorkName implements ReplyView {
  @ApiProperty() id!: string;
  @ApiProperty({ description: 'The sender’s address, as the message gives it.' }) from!: string;
  @ApiProperty() subject!: string;
  @ApiProperty() text!: string;
  @ApiProperty({ type: [FileInfo] }) files!: FileInfo[];
  @ResponseField.time() receivedAt!: Date;
  @ApiProperty({ description: 'Whether it is the recipient’s present hand-in.' }) isHandIn!: boolean;
  @ResponseField.actions(replyActions) allowedActions!: ReplyAction[];
  @ApiProperty({ type: FileInfo, nullable: true, description: 'The message as it came, if that was kept.' })
  original!: FileInfo | null;
  @ApiProperty({ description: 'The storage was too full for the original.' }) noRoomForOriginal!: boolean;
  @ApiProperty({ description: 'The receiving server says so. Such a reply counts only once it is accepted.' })
  failedDmarc!: boolean;
}

export class ReplyPage extends PageOf(Reply) {}

export class OriginalText implements WholeMessage {
  @ApiProperty({ description: 'From, To, Cc, Date and Subject, a line each.' }) heading!: string;
  @ApiProperty({ description: 'With all that it quotes.' }) text!: string;
  @ResponseField.textOrNull('The HTML version as text, if there is also a plain one that differs.')
  formattedText!: string | null;
  @ApiProperty({ type: [String] }) fileNames!: string[];
  @ApiProperty({ description: 'A text was cut at a million characters.' }) isCut!: boolean;
}

export class PreviewRequest extends PartialType(NewInstance) {}

export class MailPreview {
  @ApiProperty() from!: string;
  @ApiProperty() to!: string;
  @ApiProperty() subject!: string;
  @ApiProperty() text!: string;
  @ApiProperty({ description: 'A whole document, for `/preview-frame`. Its links lead nowhere.' })
  html!: string;
}
