import {
  columnUses,
  encodings,
  formats,
  importedFields,
  likenesses,
  separators,
  type ColumnUse,
  type Encoding,
  type FieldChange,
  type Format,
  type ImportedField,
  type ImportSummary,
  type Likeness,
  type Separator,
  type ShownColumn,
} from '@chalkpost/roster';
import { ApiProperty } from '@nestjs/swagger';
import { ResponseField } from '../../http/response-fields';
import { GroupName } from '../groups/groups.dto';

const ENTRY =
  'Their place among the file’s people, from 0, by which `same`, `different` and `except` name them.';

class NamedPerson {
  @ApiProperty() fullName!: string;
  @ApiProperty() email!: string;
}

class ImportedPerson extends NamedPerson {
  @ResponseField.count(ENTRY) entry!: number;
  @ApiProperty({
    type: String,
    format: 'uuid',
    nullable: true,
    description: 'Null for somebody new, in a dry run.',
  })
  personId!: string | null;
  @ApiProperty({ type: [String], description: 'The names that the file gives.' }) groups!: string[];
  @ApiProperty({ type: [String], description: 'The groups that they join.' }) joins!: string[];
  @ResponseField.textOrNull() guardianEmail!: string | null;
  @ResponseField.textOrNull() externalId!: string | null;
  @ApiProperty() unsubscribed!: boolean;
  @ApiProperty() guardianUnsubscribed!: boolean;
  @ApiProperty({ description: 'The file gives no name, so it comes from the address.' }) unnamed!: boolean;
  @ApiProperty({ description: 'Already in People.' }) known!: boolean;
  @ApiProperty({ description: 'They were archived, and the import restores them.' }) restored!: boolean;
  @ApiProperty({
    enum: importedFields,
    isArray: true,
    description: 'What the file gives otherwise, and the import leaves as it is.',
  })
  kept!: ImportedField[];
}

class ImportedChange implements FieldChange {
  @ResponseField.oneOf(importedFields) field!: ImportedField;
  @ResponseField.textOrNull() from!: string | null;
  @ApiProperty() to!: string;
}

class UpdatedPerson extends NamedPerson {
  @ResponseField.count(ENTRY) entry!: number;
  @ResponseField.id() personId!: string;
  @ApiProperty({ type: [ImportedChange] }) changes!: ImportedChange[];
}

class LeavingPerson extends NamedPerson {
  @ApiProperty({ type: 'integer', nullable: true, description: 'Null if they are not in the file at all.' })
  entry!: number | null;
  @ResponseField.id() personId!: string;
  @ApiProperty({ type: [String], description: 'The groups that they leave.' }) groups!: string[];
}

class NearMatch extends NamedPerson {
  @ResponseField.id() personId!: string;
  @ApiProperty({ type: [String] }) groups!: string[];
  @ResponseField.oneOf(likenesses, 'or null') likeness!: Likeness | null;
}

class SimilarEntry extends NamedPerson {
  @ResponseField.count(ENTRY) entry!: number;
  @ApiProperty({ type: [String], description: 'The names that the file gives.' }) groups!: string[];
  @ApiProperty({ type: [NearMatch], description: 'Whom it may be.' }) matches!: NearMatch[];
  @ApiProperty({
    enum: ['known', 'new', 'undecided'],
    description: 'An undecided entry is left out, and its matches stay as they are.',
  })
  verdict!: 'known' | 'new' | 'undecided';
  @ResponseField.id('or null') personId!: string | null;
}

class SkippedRow {
  @ResponseField.count('The row, line or card, from 1.') row!: number;
  @ApiProperty() reason!: string;
}

class ImportColumn implements ShownColumn {
  @ResponseField.textOrNull() heading!: string | null;
  @ResponseField.oneOf(columnUses) use!: ColumnUse;
  @ApiProperty({ type: [String], description: 'Only in a dry run, and never of passwords.' })
  samples!: string[];
}

export class ImportChanges implements ImportSummary {
  @ApiProperty({
    type: [ImportedPerson],
    description: 'Those who are added or known, as they are after the import.',
  })
  people!: ImportedPerson[];
  @ApiProperty({ type: [UpdatedPerson] }) updated!: UpdatedPerson[];
  @ApiProperty({ type: [LeavingPerson], description: 'Those who leave a group. They stay in People.' })
  left!: LeavingPerson[];
  @ApiProperty({ type: [SimilarEntry], description: 'Entries that nearly match somebody in People.' })
  similar!: SimilarEntry[];
  @ApiProperty({ type: [String], description: 'The groups that the import creates.' }) newGroups!: string[];
  @ApiProperty({
    type: [GroupName],
    description: 'The groups that there are already, and that somebody joins.',
  })
  joinedGroups!: GroupName[];
  @ResponseField.count('How many times somebody joins a group.') newMemberships!: number;
  @ApiProperty({ description: 'Stands for these changes, as the value of `previewed`.' }) digest!: string;
}

export class ImportReport extends ImportChanges {
  @ApiProperty({ type: [SkippedRow] }) skipped!: SkippedRow[];
  @ApiProperty({ type: [SkippedRow], description: 'Cells that could not be used, of people who are listed.' })
  leftOut!: SkippedRow[];
  @ResponseField.oneOf(formats) format!: Format;
  @ResponseField.oneOf(encodings, 'or null') encoding!: Encoding | null;
  @ApiProperty({ description: 'The file is not Unicode, so check the accents of its names.' })
  encodingGuessed!: boolean;
  @ResponseField.oneOf(separators, 'or null') separator!: Separator | null;
  @ApiProperty({ type: [String], description: 'The visible sheets of a workbook.' }) sheets!: string[];
  @ApiProperty({ type: 'integer', nullable: true }) sheet!: number | null;
  @ApiProperty({ type: [ImportColumn], description: 'Empty for vCards and address lists.' })
  columns!: ImportColumn[];
}
