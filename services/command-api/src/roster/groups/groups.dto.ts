import { limits } from '@chalkpost/contract';
import { groupSorts, owings, type GroupsFilter, type GroupView, type Owing } from '@chalkpost/homework';
import { directions, type Direction } from '@chalkpost/projections';
import type { MemberView } from '@chalkpost/roster';
import { ApiProperty, PartialType } from '@nestjs/swagger';
import { ChoiceField, FlagField, IdField, IdListField, TextField } from '../../http/fields';
import { PageOf, SearchQuery } from '../../http/lists';
import { ResponseField } from '../../http/response-fields';

export class NewGroup {
  @TextField('Group name', limits.name)
  name!: string;

  @TextField('Description', limits.text, { presence: 'clearable' })
  description?: string | null;

  @IdListField('Person', limits.members, 'All the people who are to be in the group.')
  memberIds?: string[];
}

export class GroupChanges extends PartialType(NewGroup, { skipNullProperties: false }) {
  @FlagField('Also send those who join the group’s homework that is not yet due. Off unless set.')
  sendOpenHomework?: boolean;
}

export class NewMember {
  @IdField('Person')
  personId!: string;

  @FlagField('Also send them the group’s homework that is not yet due. Off unless set.')
  sendOpenHomework?: boolean;
}

export class Move {
  @IdListField('Person', limits.members, 'The members who are to move.', 'required')
  personIds!: string[];

  @IdField('Group')
  toGroupId!: string;

  @FlagField('Also send them the new group’s homework that is not yet due. Off unless set.')
  sendOpenHomework?: boolean;
}

export class GroupsQuery extends SearchQuery {
  @FlagField('Only archived groups, which are otherwise left out.')
  archived?: boolean;

  @ChoiceField(owings, 'Only those with work that is still to be handed in, or with overdue work.')
  owing?: Owing;

  @ChoiceField(groupSorts, '`created` unless set.')
  sort?: GroupsFilter['sort'];

  @ChoiceField(directions, 'Unless set, `desc` for `created`, and otherwise `asc`.')
  direction?: Direction;
}

export class GroupName {
  @ResponseField.id() id!: string;
  @ApiProperty() name!: string;
}

export class Group extends GroupName implements GroupView {
  @ResponseField.textOrNull() description!: string | null;
  @ResponseField.count() memberCount!: number;
  @ResponseField.count('Sendings to the group, scheduled ones too, unless its part of them is canceled.')
  assignmentCount!: number;
  @ResponseField.count('Its active sendings, without scheduled ones.') openCount!: number;
  @ResponseField.count('Active work in its part that is to be handed in.') owedCount!: number;
  @ResponseField.count('The owed work that is overdue.') overdueCount!: number;
  @ResponseField.count('Hand-ins in its part that await review.') toReviewCount!: number;
  @ResponseField.time() createdAt!: Date;
  @ResponseField.time('or null') archivedAt!: Date | null;
}

export class GroupProfile extends Group {
  @ResponseField.count('Its sendings that are pending, sent, due or overdue.') activeCount!: number;
  @ResponseField.count('Its sendings that are completed.') doneCount!: number;
  @ResponseField.count('Its sendings that some have missed, and that are not active.') missedCount!: number;
}

export class GroupPage extends PageOf(Group) {
  @ResponseField.count('How many groups match, on all pages.') total!: number;
}

export class Member implements MemberView {
  @ResponseField.id() personId!: string;
  @ApiProperty() fullName!: string;
  @ApiProperty() email!: string;
  @ResponseField.time() joinedAt!: Date;
}

export class MemberPage extends PageOf(Member) {}
