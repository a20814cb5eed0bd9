import {
  actorKinds,
  eventLabels,
  subjectKinds,
  type Actor,
  type DetailedEntry,
  type Entry,
  type Fold,
  type ListedEntry,
  type ReadableEvent,
  type SubjectFilter,
  type SubjectView,
} from '@chalkpost/audit';
import { limits } from '@chalkpost/contract';
import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { ChoiceField, FlagField, TextField } from '../../http/fields';
import { ListQuery, PageOf, SearchQuery, SubjectQuery } from '../../http/lists';
import { ResponseField } from '../../http/response-fields';

const TimeField = (name: string, description: string): PropertyDecorator =>
  TextField(name, 40, { presence: 'optional', description });

export class HistoryQuery extends SubjectQuery {
  @ChoiceField(eventLabels.map(({ type }) => type).sort()) type?: string;
  @TimeField('from', 'The first time. A date alone means the start of that day.') from?: string;
  @TimeField('to', 'The last time. A date alone means the end of that day.') to?: string;
  @FlagField('Each stretch of Chalkpost’s own steps is one item, which does not count towards `limit`.')
  folded?: boolean;
  @TextField('fold', 200, { presence: 'optional', description: 'Only the steps of the fold with this id.' })
  fold?: string;
}

export class StateQuery extends ListQuery {
  @TimeField('at', 'Now, if not given. A date alone means the end of that day.') at?: string;
}

export class HistorySubjectQuery extends SearchQuery {
  @ChoiceField(subjectKinds, '`person` if not given.') kind?: SubjectFilter['kind'];
  @TextField('id', limits.name, { presence: 'optional', description: 'Only the one with this id.' })
  id?: string;
}

class HistoryActor implements Actor {
  @ApiProperty({ description: 'The id of the teacher, of a person or of an auditor’s link, or `system`.' })
  id!: string;
  @ResponseField.oneOf(actorKinds) kind!: Actor['kind'];
  @ApiProperty() name!: string;
}

class HistoryEntry implements Entry {
  @ResponseField.id() id!: string;
  @ApiProperty({ description: 'Such as `PersonAdded`. More may be added.' }) type!: string;
  @ResponseField.time() occurredAt!: string;
  @ApiProperty() actor!: HistoryActor;
  @ApiProperty({ description: 'The event in plain words.' }) description!: string;
}

class StoredBytes {
  @ApiProperty() body!: string;
  @ApiProperty() hash!: string;
}

export class HistoryEvent extends HistoryEntry implements DetailedEntry {
  @ApiProperty({ type: 'object', additionalProperties: true, description: 'Decrypted, with its envelope.' })
  event!: ReadableEvent;
  @ApiProperty() stored!: StoredBytes;
  @ApiProperty({ type: HistoryEntry, nullable: true, description: 'Null if a request caused it directly.' })
  cause!: HistoryEntry | null;
  @ApiProperty({ type: HistoryEntry, nullable: true, description: 'The first in its chain of causes.' })
  origin!: HistoryEntry | null;
}

class HistoryFold implements Fold {
  @ApiProperty({ description: 'Give it as `fold`, with the same filters, to list the steps.' }) id!: string;
  @ResponseField.count() count!: number;
  @ApiProperty({ description: 'Such as "28 emails sent, 2 automatic checks".' }) summary!: string;
  @ResponseField.time() lastAt!: Date;
}

class HistoryLine extends HistoryEntry implements ListedEntry {
  @ApiPropertyOptional({ description: 'The item stands for these steps, and is the first of them.' })
  folded?: HistoryFold;
}

export class HistoryPage extends PageOf(HistoryLine) {}

class EventLabel {
  @ApiProperty() type!: string;
  @ApiProperty() label!: string;
}

export class HistoryOverview {
  @ApiProperty() teacherName!: string;
  @ApiProperty() timeZone!: string;
  @ResponseField.time() firstAt!: Date;
  @ResponseField.time() now!: Date;
  @ApiProperty({ description: 'The Ed25519 key that seals exports, in hex.' }) publicKey!: string;
  @ApiProperty({ type: [EventLabel] }) types!: EventLabel[];
}

class HistorySubject implements SubjectView {
  @ResponseField.id() id!: string;
  @ApiProperty() name!: string;
  @ApiProperty() deleted!: boolean;
}

export class HistorySubjectPage extends PageOf(HistorySubject) {}
