import { PartialType, PickType } from '@nestjs/swagger';
import { FlagField, TextField } from '../../http/fields';
import { NewAssignment } from '../assignments/assignments.dto';
import { TIME } from './instances.dto';

const correctable = [
  'title',
  'instructions',
  'checklist',
  'attachmentIds',
  'questions',
  'rubric',
  'maxScore',
] as const;

export class Correcting extends PartialType(PickType(NewAssignment, correctable), {
  skipNullProperties: false,
}) {
  @TextField('dueDate', 40, {
    presence: 'optional',
    description: `${TIME} Earlier or later, but still to come. Whoever was given longer keeps that.`,
  })
  dueDate?: string;

  @FlagField('Mail what changed to those who have had the homework. Off unless set.')
  notify?: boolean;
}
