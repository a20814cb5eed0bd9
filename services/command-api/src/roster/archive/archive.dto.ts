import { limits } from '@chalkpost/contract';
import type { ClassChange, ClassList } from '@chalkpost/roster';
import { ApiProperty, IntersectionType } from '@nestjs/swagger';
import { FlagField, IdField, IdListField, RangeField, TextField } from '../../http/fields';
import { ItemsField } from '../../http/items-field';
import { ResponseField } from '../../http/response-fields';

export class ChosenPeople {
  @IdListField('Person', limits.members, undefined, 'required')
  personIds!: string[];
}

export class ChosenGroups {
  @IdListField('Group', limits.classesAtOnce, undefined, 'required')
  groupIds!: string[];
}

export class GroupArchiving {
  @FlagField('Also archive the members who are in no other group. Off unless set.')
  archivePeople?: boolean;
}

export class GroupsArchiving extends IntersectionType(ChosenGroups, GroupArchiving) {}

class NewYearClass implements ClassChange {
  @IdField('Group')
  groupId!: string;

  @TextField('Group name', limits.name, { presence: 'optional', description: 'Its new name.' })
  name?: string;

  @IdField('Group', { presence: 'optional', description: 'Where the members that it has now move to.' })
  moveToGroupId?: string;

  @FlagField('Its members leave it, and those who are then in no group are archived.')
  archivePeople?: boolean;

  @FlagField('Archive the group, with its list of members as it is now.')
  archive?: boolean;
}

export class NewYearChanges {
  @RangeField(0, Number.MAX_SAFE_INTEGER, 'required', 'From `GET /new-year`.')
  version!: number;

  @ItemsField(
    NewYearClass,
    ['Class', 'classes'],
    limits.classesAtOnce,
    'A class that is not listed stays as it is.',
  )
  classes?: NewYearClass[];
}

class CurrentClass {
  @ResponseField.id() groupId!: string;
  @ApiProperty() name!: string;
  @ResponseField.count() memberCount!: number;
}

export class CurrentClasses implements ClassList {
  @ResponseField.count('Changes whenever a person or a group does.') version!: number;
  @ApiProperty({ type: [CurrentClass] }) classes!: CurrentClass[];
}
