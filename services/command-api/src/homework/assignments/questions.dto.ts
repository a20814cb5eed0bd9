import { limits, questionKinds, type QuestionKind } from '@chalkpost/contract';
import type { QuestionInput, RubricItem, RubricItemInput } from '@chalkpost/homework';
import { markdownFault } from '@chalkpost/mail';
import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { Allow } from 'class-validator';
import { field, RangeField, TextField } from '../../http/fields';
import { ResponseField } from '../../http/response-fields';
import { AnswersField, ChosenIdField, ToleranceField } from './marking-fields';

export class NewQuestion implements QuestionInput {
  @ChosenIdField('Answers name their question by it. One is made up unless set.') id?: string;

  @field({
    schema: { type: String, enum: [...questionKinds] },
    fault: (value, name) =>
      questionKinds.some((kind) => kind === value)
        ? undefined
        : `${name} must be one of ${questionKinds.join(', ')}`,
  })
  kind!: QuestionKind;

  @TextField('The prompt', limits.prompt, {
    description: 'Markdown.',
    check: (prompt) => markdownFault(prompt)?.replace(/^have/, 'has'),
  })
  prompt!: string;
  @RangeField(0, limits.score, 'optional', '1 unless set, and 0 for a scale.') points?: number;
  @AnswersField('Options', 'Of a choice, or the steps of a scale, which are 1 to 5 unless set.')
  options?: string[];
  @AnswersField('Accepted answers', 'For a choice, the right options. Without any, the teacher marks it.')
  accepted?: string[];
  @ToleranceField('optional') tolerance?: number;
  // So that a question can be sent back as it was read.
  @Allow() promptHtml?: unknown;
  @Allow() optionsHtml?: unknown;
}

export class RubricItemText {
  @TextField('The text', limits.option) text!: string;
  @RangeField(-limits.score, limits.score, 'required', 'Negative for a deduction.') points!: number;
  @ChosenIdField('The one question that it is for.') questionId?: string;
}

export class NewRubricItem extends RubricItemText implements RubricItemInput {
  @ChosenIdField('One is made up unless set.') id?: string;
}

export class RubricItemInfo implements RubricItem {
  @ApiProperty() id!: string;
  @ApiProperty() text!: string;
  @ApiProperty() points!: number;
  @ApiPropertyOptional() questionId?: string;
}

export class QuestionInfo {
  @ApiProperty() id!: string;
  @ResponseField.oneOf(questionKinds) kind!: QuestionKind;
  @ApiProperty({ description: 'Markdown.' }) prompt!: string;
  @ApiProperty() points!: number;
  @ApiPropertyOptional({ type: [String] }) options?: string[];
  @ApiPropertyOptional({ type: [String] }) accepted?: string[];
  @ApiPropertyOptional() tolerance?: number;
  @ApiProperty({ description: 'As students see it. It is safe to put in a page.' }) promptHtml!: string;
  @ApiProperty({ type: [String] }) optionsHtml!: string[];
}

/** How homework is marked, as an assignment and an instance both show it. */
export class HomeworkMarking {
  @ApiProperty({ type: [QuestionInfo], description: 'With their keys.' }) questions!: QuestionInfo[];
  @ApiProperty({ type: [RubricItemInfo] }) rubric!: RubricItemInfo[];
  @ResponseField.numberOrNull() maxScore!: number | null;
  @ApiProperty() holdMarks!: boolean;
}
