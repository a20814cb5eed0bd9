import {
  columnUses,
  encodings,
  formats,
  separators,
  type ColumnUse,
  type Corrections,
  type Encoding,
  type Format,
  type Separator,
  type ShownColumn,
} from '@chalkpost/roster-files';
import { ApiProperty } from '@nestjs/swagger';
import { ChoiceField, CountField, field, FlagField, IdField } from '../http/fields';
import { Shown } from '../http/shown';

export class ImportQuery implements Corrections {
  @FlagField('Only show what would be imported.') dryRun?: boolean;
  @FlagField(
    'With `false`, a dry run reports on a list that there is no room for, so that it can be corrected.',
  )
  checkLimits?: boolean;
  @IdField('Group', { presence: 'optional', description: 'A group that everybody joins.' }) groupId?: string;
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

class ImportedPerson {
  @ApiProperty() fullName!: string;
  @ApiProperty() email!: string;
  @ApiProperty({ type: [String], description: 'The names that the file gives.' }) groups!: string[];
  @Shown.textOrNull() guardianEmail!: string | null;
  @ApiProperty({ description: 'The file gives no name, so it comes from the address.' }) unnamed!: boolean;
  @ApiProperty({ description: 'Already in People, so only their groups are added.' }) known!: boolean;
}

class SkippedRow {
  @Shown.count('The row, line or card, from 1.') row!: number;
  @ApiProperty() reason!: string;
}

class ImportColumn implements ShownColumn {
  @Shown.textOrNull() heading!: string | null;
  @Shown.oneOf(columnUses) use!: ColumnUse;
  @ApiProperty({ type: [String], description: 'Only in a dry run, and never of passwords.' })
  samples!: string[];
}

export class ImportReport {
  @ApiProperty({ type: [ImportedPerson] }) people!: ImportedPerson[];
  @ApiProperty({ type: [SkippedRow] }) skipped!: SkippedRow[];
  @ApiProperty({ type: [SkippedRow], description: 'Cells that could not be used, of people who are listed.' })
  leftOut!: SkippedRow[];
  @ApiProperty({ type: [String], description: 'The groups that the import creates.' }) newGroups!: string[];
  @Shown.count('How many times somebody joins a group.') newMemberships!: number;
  @Shown.oneOf(formats) format!: Format;
  @Shown.oneOf(encodings, 'or null') encoding!: Encoding | null;
  @ApiProperty({ description: 'The file is not Unicode, so check the accents of its names.' })
  encodingGuessed!: boolean;
  @Shown.oneOf(separators, 'or null') separator!: Separator | null;
  @ApiProperty({ type: [String], description: 'The visible sheets of a workbook.' }) sheets!: string[];
  @ApiProperty({ type: 'integer', nullable: true }) sheet!: number | null;
  @ApiProperty({ type: [ImportColumn], description: 'Empty for vCards and address lists.' })
  columns!: ImportColumn[];
}
