// The everyday commands and their providers, for the simulation, which runs them without HTTP.
import { Annotator, GroupJoins } from '@chalkpost/homework';
import { commandHandlers as profile } from './accounts/profile/profile.commands';
import { ErasePersonHandler } from './audit/privacy/erase-person';
import { actionHandlers } from './homework/actions/actions.modules';
import { annotationHandlers } from './homework/annotations/annotations.commands';
import { commandHandlers as assignments } from './homework/assignments/assignments.commands';
import { AssignHomeworkHandler } from './homework/instances/assign-homework';
import { CorrectInstanceHandler } from './homework/instances/correct';
import { RescheduleHandler } from './homework/instances/reschedule';
import { markingHandlers } from './homework/marking/marking.commands';
import { SendWorkHandler, SetSubscribedHandler } from './homework/students/students.commands';
import { archiveHandlers } from './roster/archive/archive.commands';
import { commandHandlers as groups } from './roster/groups/groups.commands';
import { ImportPeopleHandler } from './roster/import/import-people';
import { commandHandlers as people } from './roster/people/people.commands';
import { startHandlers } from './schedules/runs/start-run';
import { heldHandlers } from './schedules/timing/held.commands';

export {
  CreateAssignment,
  DeleteAssignment,
  EditAssignment,
} from './homework/assignments/assignments.commands';
export {
  AddMember,
  CreateGroup,
  DeleteGroup,
  MoveMembers,
  RemoveMember,
} from './roster/groups/groups.commands';
export { AssignHomework } from './homework/instances/assign-homework';
export { CorrectInstance } from './homework/instances/correct';
export { CancelInstance } from './homework/actions/cancel';
export { ExtendAll } from './homework/actions/extend';
export { AddPerson, DeletePerson, UpdatePerson } from './roster/people/people.commands';
export { ErasePerson } from './audit/privacy/erase-person';
export { OpenAccount } from './accounts/profile/profile.commands';
export { CancelRecipient } from './homework/actions/cancel';
export { Extend } from './homework/actions/extend';
export { MarkDone } from './homework/actions/mark-done';
export {
  ChangeKey,
  MarkAnswers,
  MarkWork,
  ReleaseMarks,
  SaveRubricItem,
  SetMarking,
} from './homework/marking/marking.commands';
export {
  AddFeedbackFile,
  AddPagePicture,
  ChangeInk,
  RemoveFeedbackFile,
} from './homework/annotations/annotations.commands';
export { Remind } from './homework/actions/remind';
export { Resend } from './homework/actions/resend';
export { Review } from './homework/actions/review';
export { ArchiveGroups, ArchivePeople } from './roster/archive/archive.commands';
export { ImportPeople } from './roster/import/import-people';
export { StartRepeat } from './schedules/runs/start-run';
export { SendWork, SetSubscribed } from './homework/students/students.commands';
export { SendHeld } from './schedules/timing/held.commands';

export const providers = [
  ...[...profile, ...people, ...groups, ...assignments, ...actionHandlers, ...startHandlers, ...heldHandlers],
  ...[...markingHandlers, ...annotationHandlers, Annotator, ...archiveHandlers],
  ...[AssignHomeworkHandler, RescheduleHandler, CorrectInstanceHandler, ErasePersonHandler],
  ...[ImportPeopleHandler, SendWorkHandler, SetSubscribedHandler, GroupJoins],
];
