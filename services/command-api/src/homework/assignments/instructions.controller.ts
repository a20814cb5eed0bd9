import { renderMarkdown } from '@chalkpost/mail';
import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { PickType } from '@nestjs/swagger';
import { Returns } from '../../http/returns';
import { HomeworkText, NewAssignment } from './assignments.dto';

class InstructionsDraft extends PickType(NewAssignment, ['instructions']) {}
class InstructionsPreview extends PickType(HomeworkText, ['instructionsHtml']) {}

@Controller('api/v1/instructions')
export class InstructionsController {
  @Post('preview')
  @HttpCode(200)
  @Returns(InstructionsPreview, 'Instructions as students would see them. Nothing is stored')
  previewInstructions(@Body() { instructions }: InstructionsDraft): InstructionsPreview {
    return { instructionsHtml: renderMarkdown(instructions) };
  }
}
