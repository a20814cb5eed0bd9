import type { Origin } from '@chalkpost/event-store';
import { markdownExcerpt, renderMarkdown } from '@chalkpost/mail';
import {
  getAssignment,
  listAssignments,
  type AssignmentView,
  type Page,
  type Paging,
} from '@chalkpost/read-models';
import { Body, Controller, Delete, Get, Module, Patch, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { From, Teacher } from '../auth/signed-in';
import { BusController } from '../cqrs/bus-controller';
import { answer } from '../cqrs/handlers';
import { TeacherQuery } from '../cqrs/messages';
import { Changes, Creates, type Done } from '../http/acknowledging';
import { Gives } from '../http/gives';
import { paged, SearchQuery } from '../http/lists';
import { IdParam } from '../http/validation';
import { Conditional, GivesVersion, IfMatch, setETag } from '../http/versions';
import { assignmentVersion } from './assignment-version';
import { commandHandlers, CreateAssignment, DeleteAssignment, EditAssignment } from './assignments.commands';
import {
  type Assignment,
  AssignmentChanges,
  AssignmentDetails,
  AssignmentPage,
  NewAssignment,
} from './assignments.dto';
import { InstructionsController } from './instructions.controller';

class ListAssignments extends TeacherQuery<Paging & { search?: string }, Page<AssignmentView>> {}
class GetAssignment extends TeacherQuery<string, AssignmentView> {}

@Controller('api/v1/assignments')
class AssignmentsController extends BusController {
  @Get()
  @Gives(AssignmentPage, 'Reusable homework, newest first')
  async listAssignments(@Teacher() teacher: string, @Query() query: SearchQuery): Promise<AssignmentPage> {
    const page = await this.queries.execute(new ListAssignments(teacher, paged(query)));
    return { ...page, items: page.items.map(withExcerpt) };
  }

  @Post()
  @Creates('Write reusable homework')
  createAssignment(@From() origin: Origin, @Body() assignment: NewAssignment): Promise<Done> {
    return this.commands.execute(new CreateAssignment(origin, assignment));
  }

  @Get(':id')
  @GivesVersion(AssignmentDetails, 'One assignment. A deleted one can still be read if it was ever assigned')
  async getAssignment(
    @Teacher() teacher: string,
    @IdParam('id', 'Assignment') id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<AssignmentDetails> {
    const assignment = await this.queries.execute(new GetAssignment(teacher, id));
    setETag(reply, assignmentVersion(assignment));
    return { ...withExcerpt(assignment), instructionsHtml: renderMarkdown(assignment.instructions) };
  }

  @Patch(':id')
  @Changes('Edit an assignment. Sent work keeps its text, and scheduled work takes the new one')
  @Conditional()
  editAssignment(
    @From() origin: Origin,
    @IdParam('id', 'Assignment') id: string,
    @Body() changes: AssignmentChanges,
    @IfMatch() ifMatch?: string,
  ): Promise<Done> {
    return this.commands.execute(new EditAssignment(origin, { ...changes, id, ifMatch }));
  }

  @Delete(':id')
  @Changes('Delete an assignment. Scheduled work is canceled, and sent work stays open')
  deleteAssignment(@From() origin: Origin, @IdParam('id', 'Assignment') id: string): Promise<Done> {
    return this.commands.execute(new DeleteAssignment(origin, { id }));
  }
}

function withExcerpt(assignment: AssignmentView): Assignment {
  return { ...assignment, excerpt: markdownExcerpt(assignment.instructions) };
}

@Module({
  controllers: [AssignmentsController, InstructionsController],
  providers: [
    ...commandHandlers,
    answer(ListAssignments, listAssignments),
    answer(GetAssignment, getAssignment),
  ],
})
export class AssignmentsModule {}
