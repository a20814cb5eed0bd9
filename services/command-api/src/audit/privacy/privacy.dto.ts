import type { DeletedPersonView } from '@chalkpost/roster';
import { ApiProperty } from '@nestjs/swagger';
import { FlagField } from '../../http/fields';
import { PageOf } from '../../http/lists';
import { ResponseField } from '../../http/response-fields';

export class PersonExportQuery {
  @FlagField('Include your notes on the person, now and in their history. Left out if not given.')
  includeNotes?: boolean;
}

class DeletedPerson implements DeletedPersonView {
  @ResponseField.id() id!: string;
  @ApiProperty() fullName!: string;
  @ApiProperty() email!: string;
  @ResponseField.time() deletedAt!: Date;
}

export class DeletedPersonPage extends PageOf(DeletedPerson) {}
