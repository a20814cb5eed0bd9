import { limits } from '@chalkpost/contract';
import { likenesses, type Likeness } from '@chalkpost/roster';
import { ApiProperty, PickType } from '@nestjs/swagger';
import { TextField } from '../../http/fields';
import { ResponseField } from '../../http/response-fields';
import { GroupName } from '../groups/groups.dto';
import { NewPerson } from '../people/people.dto';

export class SimilarPeopleQuery extends PickType(NewPerson, ['fullName', 'email', 'externalId']) {}

export class SimilarGroupsQuery {
  @TextField('Name', limits.name) name!: string;
}

class SimilarPerson {
  @ResponseField.id() id!: string;
  @ApiProperty() fullName!: string;
  @ApiProperty() email!: string;
  @ApiProperty({ type: [GroupName] }) groups!: GroupName[];
  @ResponseField.oneOf(likenesses) likeness!: Likeness;
  @ApiProperty() archived!: boolean;
}

export class SimilarPeople {
  @ApiProperty({ type: [SimilarPerson] }) items!: SimilarPerson[];
}

class SimilarGroup extends GroupName {
  @ResponseField.count() memberCount!: number;
}

export class SimilarGroups {
  @ApiProperty({ type: [SimilarGroup] }) items!: SimilarGroup[];
}
