import { limits } from '@chalkpost/contract';
import {
  owings,
  personSorts,
  type Owing,
  type PeopleFilter,
  type PersonHomeworkView,
  type PersonView,
} from '@chalkpost/homework';
import { directions, type Direction } from '@chalkpost/projections';
import { ApiProperty, PartialType } from '@nestjs/swagger';
import { Instance } from '../../homework/instances/instances.dto';
import { Recipient } from '../../homework/recipients/recipients.dto';
import { ChoiceField, EmailField, FlagField, IdField, IdListField, TextField } from '../../http/fields';
import { PageOf, SearchQuery } from '../../http/lists';
import { ResponseField } from '../../http/response-fields';
import { GroupName } from '../groups/groups.dto';

export class NewPerson {
  @TextField('Name', limits.name, { missing: 'Full name is required' })
  fullName!: string;

  @EmailField()
  email!: string;

  @TextField('Notes', limits.text, { presence: 'clearable' })
  notes?: string | null;

  @EmailField({ presence: 'clearable', description: 'Gets a copy of each message, which cannot hand in.' })
  guardianEmail?: string | null;

  @TextField('Student ID', limits.name, {
    presence: 'clearable',
    description: 'The school’s id, by which an import knows them. No two people have the same.',
  })
  externalId?: string | null;

  @IdListField('Group', limits.groupsAtOnce, 'All the groups that the person is to be in.')
  groupIds?: string[];

  @FlagField('Also send them the homework, not yet due, of the groups that they join. Off unless set.')
  sendOpenHomework?: boolean;
}

export class PersonChanges extends PartialType(NewPerson, { skipNullProperties: false }) {}

export class MergeTarget {
  @IdField('Person')
  intoPersonId!: string;
}

export class PeopleQuery extends SearchQuery {
  @TextField('email', limits.address, {
    presence: 'optional',
    description: 'Only people with exactly this address.',
  })
  email?: string;

  @IdField('Group', { presence: 'optional', description: 'Only people who are not in this group.' })
  notInGroupId?: string;

  @FlagField('Only archived people, who are otherwise left out.')
  archived?: boolean;

  @IdField('Group', { presence: 'optional', description: 'Only the members of this group.' })
  groupId?: string;

  @FlagField('Only people who are in no group, or in archived ones alone.')
  ungrouped?: boolean;

  @ChoiceField(owings, 'Only those with work that is still to be handed in, or with overdue work.')
  owing?: Owing;

  @ChoiceField(personSorts, '`name` unless set.')
  sort?: PeopleFilter['sort'];

  @ChoiceField(directions, '`asc` unless set.')
  direction?: Direction;
}

export class Person implements PersonView {
  @ResponseField.id() id!: string;
  @ApiProperty() fullName!: string;
  @ApiProperty() email!: string;
  @ResponseField.textOrNull() notes!: string | null;
  @ResponseField.textOrNull() guardianEmail!: string | null;
  @ResponseField.textOrNull('The school’s id.') externalId!: string | null;
  @ApiProperty({ description: 'They get no mail from this teacher, until they undo that.' })
  unsubscribed!: boolean;
  @ApiProperty() guardianUnsubscribed!: boolean;
  @ApiProperty({ type: [GroupName] }) groups!: GroupName[];
  @ApiProperty({ type: [String] }) groupIds!: string[];
  @ResponseField.count() groupCount!: number;
  @ResponseField.count('Homework that is active, done or missed.') assignmentCount!: number;
  @ResponseField.count('Active work that is to be handed in, without scheduled work.') owedCount!: number;
  @ResponseField.count('The owed work that is overdue.') overdueCount!: number;
  @ResponseField.time('or null') lastHandInAt!: Date | null;
  @ResponseField.time() joinedDate!: Date;
  @ResponseField.time() createdAt!: Date;
  @ResponseField.time() updatedAt!: Date;
  @ResponseField.time('or null') archivedAt!: Date | null;
}

export class PersonProfile extends Person {
  @ResponseField.count('Homework that is pending, sent, due or overdue, scheduled work included.')
  activeCount!: number;
  @ResponseField.count('Homework that is handed in or done.') doneCount!: number;
  @ResponseField.count('Homework that is 14 days late or more.') missedCount!: number;
}

class PersonHomework implements PersonHomeworkView {
  @ApiProperty() instance!: Instance;
  @ResponseField.textOrNull('The start of the assignment’s description.') description!: string | null;
  @ApiProperty({ type: Recipient, nullable: true, description: 'Null if the sending has not left.' })
  recipient!: Recipient | null;
}

export class PersonHomeworkPage extends PageOf(PersonHomework) {}

export class PersonPage extends PageOf(Person) {
  @ResponseField.count('How many people match, on all pages.') total!: number;
}
