import { limits, questionKinds, type QuestionKind } from '@chalkpost/contract';
import type { ImportedQuestions } from '@chalkpost/homework';
import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { FlagField, TextField } from '../../http/fields';
import { ResponseField } from '../../http/response-fields';

export class QuestionImportQuery {
  @FlagField('Only show what would be imported.') dryRun?: boolean;
  @TextField('The file’s name', limits.address, {
    presence: 'optional',
    description: 'The file’s name, which gives the title if the file has none.',
  })
  name?: string;
}

class ImportedQuestion {
  @ApiProperty() id!: string;
  @ResponseField.oneOf(questionKinds) kind!: QuestionKind;
  @ApiProperty({ description: 'Markdown.' }) prompt!: string;
  @ApiProperty() points!: number;
  @ApiPropertyOptional({ type: [String] }) options?: string[];
  @ApiPropertyOptional({ type: [String] }) accepted?: string[];
  @ApiPropertyOptional() tolerance?: number;
}

class SkippedQuestion {
  @ResponseField.count('Its number in the file.') number!: number;
  @ApiProperty() reason!: string;
}

export class QuestionImport implements ImportedQuestions {
  @ApiProperty() title!: string;
  @ApiProperty({ description: 'Markdown, and empty if the file has none.' }) instructions!: string;
  @ApiProperty({ type: [ImportedQuestion] }) questions!: ImportedQuestion[];
  @ApiProperty({ type: [SkippedQuestion] }) skipped!: SkippedQuestion[];
  @ApiProperty({ type: [String], description: 'Sentences about what was taken, but not quite as it was.' })
  notes!: string[];
  @ApiPropertyOptional({ format: 'uuid', description: 'Of the new assignment. A dry run has none.' })
  id?: string;
  @ApiPropertyOptional({ description: 'Whether queries already show it.' }) complete?: boolean;
}
