// The commands of everyday teaching, for whoever drives them with no HTTP in between, as the simulation does.
import { commandHandlers as profile } from './accounts/profile/profile.commands';
import { ErasePersonHandler } from './audit/privacy/erase-person';
import { commandHandlers as assignments } from './homework/assignments/assignments.commands';
import { commandHandlers as instances } from './homework/instances/instances.commands';
import { commandHandlers as recipients } from './homework/recipients/recipients.commands';
import { SendWorkHandler, SetSubscribedHandler } from './homework/students/students.commands';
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
export { CancelInstance, ExtendAll } from './homework/instances/instances.commands';
export { AddPerson, DeletePerson, UpdatePerson } from './roster/people/people.commands';
export { ErasePerson } from './audit/privacy/erase-person';
export { OpenAccount } from './accounts/profile/profile.commands';
export {
  CancelRecipient,
  Extend,
  MarkDone,
  Remind,
  Resend,
  Review,
} from './homework/recipients/recipients.commands';
export { ImportPeople } from './roster/import/import-people';
export { StartRepeat } from './schedules/runs/start-run';
export { SendWork, SetSubscribed } from './homework/students/students.commands';
export { SendHeld } from './schedules/timing/held.commands';

export const handlers = [
  ...heldHandlers,
  ...[...profile, ...people, ...groups, ...assignments, ...instances, ...recipients, ...startHandlers],
  ...[ErasePersonHandler, ImportPeopleHandler, SendWorkHandler, SetSubscribedHandler],
];
