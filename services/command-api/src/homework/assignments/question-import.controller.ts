import type { Origin } from '@chalkpost/event-store';
import { importQuestions, refuseLargeQuestionFile } from '@chalkpost/homework';
import { Invalid } from '@chalkpost/rules';
import { Controller, Post, Query, Res, UseInterceptors } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { CallerOrigin } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { Idempotent } from '../../http/command-routes';
import { PostedFile, ReadingFile } from '../../http/posted-file';
import { CreateAssignment } from './assignments.commands';
import { QuestionImport, QuestionImportQuery } from './question-import.dto';

@Controller('api/v1/assignments')
export class QuestionImportController extends BusController {
  @Post('import')
  @UseInterceptors(new ReadingFile(refuseLargeQuestionFile))
  @ApiOperation({ summary: 'Make a worksheet of a numbered list, a GIFT file or a Canvas QTI 1.2 zip' })
  @ApiConsumes('application/octet-stream')
  @ApiBody({
    schema: { type: 'string', format: 'binary' },
    description: 'The file itself. The content type is ignored.',
  })
  @Idempotent()
  @ApiResponse({ status: 200, type: QuestionImport, description: 'A dry run. Nothing is stored.' })
  @ApiResponse({ status: 201, type: QuestionImport, description: 'Stored, and queries show it.' })
  @ApiResponse({ status: 202, type: QuestionImport, description: 'Stored, and queries will show it soon.' })
  async importQuestions(
    @CallerOrigin() origin: Origin,
    @Query() { dryRun, name }: QuestionImportQuery,
    @PostedFile() file: Buffer,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<QuestionImport> {
    const imported = importQuestions(file, name);
    if (dryRun) {
      reply.status(200);
      return imported;
    }
    const {
      title,
      questions,
      skipped: [first],
    } = imported;
    if (first && questions.length === 0)
      throw new Invalid(`No question could be imported. Question ${first.number}: ${first.reason}`);
    const instructions = imported.instructions || 'Answer the questions.';
    const receipt = await this.commands.execute(
      new CreateAssignment(origin, {
        title,
        instructions,
        type: 'worksheet',
        questions,
      }),
    );
    reply.status(receipt.complete ? 201 : 202);
    return { ...imported, ...receipt };
  }
}
