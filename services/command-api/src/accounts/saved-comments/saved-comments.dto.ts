import type { SavedCommentView } from '@chalkpost/accounts';
import { limits } from '@chalkpost/contract';
import { ApiProperty } from '@nestjs/swagger';
import { TextField } from '../../http/fields';
import { PageOf } from '../../http/lists';
import { ResponseField } from '../../http/response-fields';

export class NewSavedComment {
  @TextField('A saved comment', limits.savedComment, { missing: 'A saved comment cannot be empty' })
  text!: string;
}

export class SavedComment implements SavedCommentView {
  @ResponseField.id() id!: string;
  @ApiProperty() text!: string;
}

export class SavedCommentPage extends PageOf(SavedComment) {}
