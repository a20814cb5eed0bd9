import { limits } from '@chalkpost/contract';
import {
  changeKinds,
  columnUses,
  encodings,
  importModes,
  separators,
  type ColumnUse,
  type Corrections,
  type Encoding,
  type ImportMode,
  type Separator,
} from '@chalkpost/roster';
import { ChoiceField, CountField, field, FlagField, IdField, TextField } from '../../http/fields';

/** Items with commas between. */
function ListField(item: RegExp, example: string, description: string): PropertyDecorator {
  return field({
    presence: 'optional',
    schema: { type: String, example, description },
    tidy: (value) => (typeof value === 'string' ? value.split(',') : value),
    fault: (value, name) =>
      Array.isArray(value) && value.every((one) => typeof one === 'string' && item.test(one))
        ? undefined
        : `${name} must be a list such as ${example}`,
  });
}

const ID = '[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}';
const ENTRY = '(0|[1-9]\\d{0,4})';

export class ImportQuery implements Corrections {
  @ChoiceField(
    importModes,
    '`add` unless set. `sync` also updates people, and makes each group that the file names match it.',
  )
  mode?: ImportMode;
  @FlagField('Only show what would be imported.') dryRun?: boolean;
  @FlagField(
    'With `false`, a dry run reports on a list that there is no room for, so that it can be corrected.',
  )
  checkLimits?: boolean;
  @IdField('Group', { presence: 'optional', description: 'A group that everybody joins.' }) groupId?: string;
  @FlagField('Also send those who join a group its homework that is not yet due. Off unless set.')
  sendOpenHomework?: boolean;

  @ListField(
    new RegExp(`^${ENTRY}\\.${ID}$`),
    '3.7c9e6679-7425-40de-944b-e07fc1f90ae7',
    'Entries, each with the id of the known person who it is.',
  )
  same?: string[];

  @ListField(new RegExp(`^${ENTRY}$`), '4,7', 'Entries that are new people, although they resemble somebody.')
  different?: string[];

  @ListField(
    new RegExp(`^(${changeKinds.join('|')})(\\.(${ENTRY}|${ID}))?$`),
    'email.3,gone',
    `Changes that are not to be made: a kind (${changeKinds.join(', ')}), alone or with an entry. \`gone\` takes a person’s id.`,
  )
  except?: string[];

  @TextField('previewed', limits.name, {
    presence: 'optional',
    description: 'The `digest` of a dry run. The import is refused if it would now do anything else.',
  })
  previewed?: string;

  @ChoiceField(encodings, 'In place of the guess.') encoding?: Encoding;
  @ChoiceField(separators, 'In place of the guess.') separator?: Separator;
  @CountField(2_000, 'Which visible sheet of a workbook, from 1.') sheet?: number;

  @field({
    presence: 'optional',
    schema: {
      type: String,
      description: `The use of each column from the left, with commas between: ${columnUses.join(', ')}.`,
    },
    tidy: (value) => (typeof value === 'string' ? value.split(',') : value),
    fault: (value) =>
      Array.isArray(value) && value.every((use) => columnUses.includes(use as ColumnUse))
        ? undefined
        : `columns must each be one of ${columnUses.join(', ')}`,
  })
  columns?: ColumnUse[];
}
