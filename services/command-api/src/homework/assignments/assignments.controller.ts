import type { Origin } from '@chalkpost/event-store';
import { markdownExcerpt, renderMarkdown } from '@chalkpost/mail';
import type { Page } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import {
  getAssignment,
  listAssignments,
  listTags,
  type AssignmentView,
  type LibraryFilter,
  type WholeAssignment,
} from '@chalkpost/schedules';
import { Body, Controller, Delete, Get, Module, Patch, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { CallerAccess, CallerOrigin } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import { Creates, Updates, type CommandReceipt } from '../../http/command-routes';
import { paged } from '../../http/lists';
import { Returns } from '../../http/returns';
import { IdParam } from '../../http/validation';
import { Conditional, IfMatch, ReturnsVersioned, setETag } from '../../http/versions';
import { teacherMedia } from '../files/media';
import { assignmentVersion } from './assignment-version';
import {
  commandHandlers,
  CreateAssignment,
  DeleteAssignment,
  EditAssignment,
  TagAssignment,
} from './assignments.commands';
import {
  AssignmentChanges,
  AssignmentDetails,
  AssignmentPage,
  NewAssignment,
  type Assignment,
} from './assignments.dto';
import { InstructionsController } from './instructions.controller';
import { LibraryQuery, Tagging, TagList } from './library.dto';
import { QuestionImportController } from './question-import.controller';
import { QuestionPreviewController } from './question-preview.controller';
import { DuplicateAssignment, KeepAssignment, reuseHandlers } from './reuse.commands';
import { shownMarking } from './shown-marking';

class ListAssignments extends AccessQuery<LibraryFilter, Page<AssignmentView>> {}
class ListTags extends AccessQuery<undefined, TagList> {}
class GetAssignment extends AccessQuery<string, WholeAssignment> {}

@Controller('api/v1/assignments')
class AssignmentsController extends BusController {
  @Get()
  @Returns(AssignmentPage, 'The library of reusable homework, newest first unless sorted')
  async listAssignments(
    @CallerAccess() access: Access,
    @Query() query: LibraryQuery,
  ): Promise<AssignmentPage> {
    const page = await this.queries.execute(new ListAssignments(access, paged(query)));
    return { ...page, items: page.items.map(withExcerpt) };
  }

  @Get('tags')
  @Returns(TagList, 'The 200 tags that the library uses most, in alphabetical order')
  listTags(@CallerAccess() access: Access): Promise<TagList> {
    return this.queries.execute(new ListTags(access, undefined));
  }

  @Post()
  @Creates('Write reusable homework')
  createAssignment(
    @CallerOrigin() origin: Origin,
    @Body() assignment: NewAssignment,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new CreateAssignment(origin, assignment));
  }

  @Get(':id')
  @ReturnsVersioned(
    AssignmentDetails,
    'One assignment. A deleted one can still be read if it was ever assigned',
  )
  async getAssignment(
    @CallerAccess() access: Access,
    @IdParam('id', 'Assignment') id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<AssignmentDetails> {
    const assignment = await this.queries.execute(new GetAssignment(access, id));
    setETag(reply, assignmentVersion(assignment, assignment.tags));
    const { scheme, ...shown } = assignment;
    return {
      ...withExcerpt(shown),
      ...shownMarking({ ...shown, scheme }),
      instructionsHtml: renderMarkdown(assignment.instructions, {
        media: teacherMedia(assignment.attachments),
      }),
    };
  }

  @Patch(':id')
  @Updates('Edit an assignment. Sent work keeps its text, and scheduled work takes the new one')
  @Conditional()
  editAssignment(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Assignment') id: string,
    @Body() changes: AssignmentChanges,
    @IfMatch() ifMatch?: string,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new EditAssignment(origin, { ...changes, id, ifMatch }));
  }

  @Post(':id/tags')
  @Updates('Add and remove tags, and leave the others')
  tagAssignment(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Assignment') id: string,
    @Body() changes: Tagging,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new TagAssignment(origin, { ...changes, id }));
  }

  @Post(':id/duplicate')
  @Creates('Put a copy in the library, and answer with the copy’s id')
  duplicateAssignment(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Assignment') id: string,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new DuplicateAssignment(origin, { id }));
  }

  @Post(':id/keep')
  @Updates('Save quick homework to the library, with the corrections that it has had')
  keepAssignment(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Assignment') id: string,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new KeepAssignment(origin, { id }));
  }

  @Delete(':id')
  @Updates('Delete an assignment. Scheduled work is canceled, and sent work stays open')
  deleteAssignment(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Assignment') id: string,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new DeleteAssignment(origin, { id }));
  }
}

function withExcerpt(assignment: AssignmentView): Assignment {
  return { ...assignment, excerpt: markdownExcerpt(assignment.instructions) };
}

@Module({
  controllers: [
    AssignmentsController,
    InstructionsController,
    QuestionPreviewController,
    QuestionImportController,
  ],
  providers: [
    ...commandHandlers,
    ...reuseHandlers,
    sqlQueryHandler(ListTags, listTags),
    sqlQueryHandler(ListAssignments, listAssignments),
    sqlQueryHandler(GetAssignment, getAssignment),
  ],
})
export class AssignmentsModule {}
