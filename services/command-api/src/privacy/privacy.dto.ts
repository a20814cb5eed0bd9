import type { DeletedPersonView } from '@chalkpost/read-models';
import { ApiProperty } from '@nestjs/swagger';
import { PageOf } from '../http/lists';
import { Shown } from '../http/shown';

class DeletedPerson implements DeletedPersonView {
  @Shown.id() id!: string;
  @ApiProperty() fullName!: string;
  @ApiProperty() email!: string;
  @Shown.time() deletedAt!: Date;
}

export class DeletedPersonPage extends PageOf(DeletedPerson) {}
