import { formatCount, isLongerThan, limits } from '@chalkpost/contract';
import { Streams } from '@chalkpost/event-store';
import { describeUploads } from '@chalkpost/homework';
import { renderInline, renderMarkdown } from '@chalkpost/mail';
import { TooLarge, type Access } from '@chalkpost/rules';
import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { ApiProperty, PickType } from '@nestjs/swagger';
import { CallerAccess } from '../../auth/guards/signed-in';
import { TextField } from '../../http/fields';
import { ItemsField } from '../../http/items-field';
import { Returns } from '../../http/returns';
import { teacherMedia } from '../files/media';
import { NewAssignment } from './assignments.dto';
import { AnswersField } from './marking-fields';
import { QuestionInfo } from './questions.dto';

class QuestionDraft {
  @TextField('The prompt', limits.prompt, { presence: 'optional', description: 'Markdown.' }) prompt?: string;
  @AnswersField('Options', 'Of a choice, or the steps of a scale.') options?: string[];
}

class QuestionDrafts extends PickType(NewAssignment, ['attachmentIds']) {
  @ItemsField(QuestionDraft, ['Question', 'questions'], limits.questions, 'They may be half written.')
  questions?: QuestionDraft[];
}

class RenderedQuestion extends PickType(QuestionInfo, ['promptHtml', 'optionsHtml']) {}

class RenderedQuestions {
  @ApiProperty({ type: [RenderedQuestion], description: 'In the order given.' }) items!: RenderedQuestion[];
}

@Controller('api/v1/questions')
export class QuestionPreviewController {
  constructor(private readonly streams: Streams) {}

  @Post('preview')
  @HttpCode(200)
  @Returns(RenderedQuestions, 'Questions as students would see them. Nothing is stored')
  async previewQuestions(
    @CallerAccess() access: Access,
    @Body() { questions = [], attachmentIds = [] }: QuestionDrafts,
  ): Promise<RenderedQuestions> {
    const texts = questions.flatMap(({ prompt = '', options = [] }) => [prompt, ...options]);
    if (isLongerThan(texts.join(''), limits.worksheetText))
      throw new TooLarge(
        `The questions can have at most ${formatCount(limits.worksheetText)} characters in all`,
      );
    const media = teacherMedia(await describeUploads(attachmentIds, this.streams, access.workspace));
    const items = questions.map(({ prompt = '', options = [] }) => ({
      promptHtml: renderMarkdown(prompt, { media }),
      optionsHtml: options.map((option) => renderInline(option, { media })),
    }));
    return { items };
  }
}
