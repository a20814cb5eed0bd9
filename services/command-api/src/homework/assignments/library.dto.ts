import { limits } from '@chalkpost/contract';
import { librarySorts, type LibraryFilter, type TagUse } from '@chalkpost/schedules';
import { ApiProperty } from '@nestjs/swagger';
import { ChoiceField, FlagField, TextField } from '../../http/fields';
import { SearchQuery } from '../../http/lists';
import { ResponseField } from '../../http/response-fields';
import { TagsField } from './tags-field';

export class LibraryQuery extends SearchQuery {
  @TextField('tag', limits.tag, { presence: 'optional', description: 'Case is ignored.' })
  tag?: string;

  @FlagField('Quick homework that has been sent, in place of the library.')
  quick?: boolean;

  @ChoiceField(librarySorts, '`created` unless set. What was never sent counts as sent longest ago.')
  sort?: LibraryFilter['sort'];

  @ChoiceField(['asc', 'desc'], 'Unless set, `asc` for `title` and `desc` for the others.')
  direction?: LibraryFilter['direction'];
}

export class Tagging {
  @TagsField('A tag that it has already stays as it is spelled.') add?: string[];
  @TagsField('Case is ignored.') remove?: string[];
}

class TagInUse implements TagUse {
  @ApiProperty() tag!: string;
  @ResponseField.count('Homework in the library that has it.') count!: number;
}

export class TagList {
  @ApiProperty({ type: [TagInUse] }) items!: TagInUse[];
}
