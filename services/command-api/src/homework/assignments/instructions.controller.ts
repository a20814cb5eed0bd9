import { Streams } from '@chalkpost/event-store';
import { describeUploads } from '@chalkpost/homework';
import { renderMarkdown } from '@chalkpost/mail';
import type { Access } from '@chalkpost/rules';
import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { PickType } from '@nestjs/swagger';
import { CallerAccess } from '../../auth/guards/signed-in';
import { Returns } from '../../http/returns';
import { teacherMedia } from '../files/media';
import { HomeworkText, NewAssignment } from './assignments.dto';

class InstructionsDraft extends PickType(NewAssignment, ['instructions', 'attachmentIds']) {}
class InstructionsPreview extends PickType(HomeworkText, ['instructionsHtml']) {}

@Controller('api/v1/instructions')
export class InstructionsController {
  constructor(private readonly streams: Streams) {}

  @Post('preview')
  @HttpCode(200)
  @Returns(InstructionsPreview, 'Instructions as students would see them. Nothing is stored')
  async previewInstructions(
    @CallerAccess() access: Access,
    @Body() { instructions, attachmentIds = [] }: InstructionsDraft,
  ): Promise<InstructionsPreview> {
    const media = teacherMedia(await describeUploads(attachmentIds, this.streams, access.workspace));
    return { instructionsHtml: renderMarkdown(instructions, { media }) };
  }
}
