import type { PersonMarkView, ScaleAnswerView, ScaleSeriesView } from '@chalkpost/homework';
import { ApiProperty } from '@nestjs/swagger';
import { PageOf } from '../../http/lists';
import { ResponseField } from '../../http/response-fields';

class PersonMark implements PersonMarkView {
  @ResponseField.id() instanceId!: string;
  @ResponseField.id() assignmentId!: string;
  @ApiProperty() title!: string;
  @ResponseField.time() dueDate!: Date;
  @ResponseField.time('or null') submittedAt!: Date | null;
  @ResponseField.time('or null') reviewedAt!: Date | null;
  @ApiProperty() score!: number;
  @ResponseField.numberOrNull() maxScore!: number | null;
  @ResponseField.numberOrNull() percent!: number | null;
  @ApiProperty() marksHeld!: boolean;
}

export class PersonMarkPage extends PageOf(PersonMark) {}

class ScaleAnswer implements ScaleAnswerView {
  @ResponseField.id() instanceId!: string;
  @ApiProperty() title!: string;
  @ResponseField.time() submittedAt!: Date;
  @ResponseField.count('The place of the answer in `steps`, from 0.') step!: number;
}

class ScaleSeries implements ScaleSeriesView {
  @ApiProperty() prompt!: string;
  @ApiProperty() promptHtml!: string;
  @ApiProperty({ type: [String], description: 'From lowest to highest.' }) steps!: string[];
  @ApiProperty({ type: [ScaleAnswer], description: 'Oldest first.' }) answers!: ScaleAnswer[];
}

export class ScaleSeriesPage extends PageOf(ScaleSeries) {}
