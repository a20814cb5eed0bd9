import type { DeletedPersonView } from '@chalkpost/read-models';
import { ApiProperty } from '@nestjs/swagger';
import { FlagField } from '../http/fields';
import { PageOf } from '../http/lists';
import { Shown } from '../http/shown';

export class PersonExportQuery {
  @FlagField('Include your notes on the person, now and in their history. Left out if not given.')
  includeNotes?: boolean;
}

class DeletedPerson implements DeletedPersonView {
  @Shown.id() id!: string;
  @ApiProperty() fullName!: string;
  @ApiProperty() email!: string;
  @Shown.time() deletedAt!: Date;
}

export class DeletedPersonPage extends PageOf(DeletedPerson) {}
