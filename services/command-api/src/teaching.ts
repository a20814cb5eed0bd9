// The commands of everyday teaching, for whoever drives them with no HTTP in between, as the simulation does.
import { commandHandlers as assignments } from './assignments/assignments.commands';
import { commandHandlers as groups } from './groups/groups.commands';
import { commandHandlers as instances } from './instances/instances.commands';
import { commandHandlers as people } from './people/people.commands';
import { ErasePersonHandler } from './privacy/erase-person';
import { commandHandlers as profile } from './profile/profile.commands';
import { commandHandlers as recipients } from './recipients/recipients.commands';
import { ImportPeopleHandler } from './roster-files/import-people';
import { startHandlers } from './runs/start-run';
import { SendWorkHandler, SetSubscribedHandler } from './students/students.commands';
import { heldHandlers } from './timing/held.commands';

export { CreateAssignment, DeleteAssignment, EditAssignment } from './assignments/assignments.commands';
export { AddMember, CreateGroup, DeleteGroup, MoveMembers, RemoveMember } from './groups/groups.commands';
export { AssignHomework } from './instances/assign-homework';
export { CorrectInstance } from './instances/correct';
export { CancelInstance, ExtendAll } from './instances/instances.commands';
export { AddPerson, DeletePerson, UpdatePerson } from './people/people.commands';
export { ErasePerson } from './privacy/erase-person';
export { OpenAccount } from './profile/profile.commands';
export { CancelRecipient, Extend, MarkDone, Remind, Resend, Review } from './recipients/recipients.commands';
export { ImportPeople } from './roster-files/import-people';
export { StartRepeat } from './runs/start-run';
export { SendWork, SetSubscribed } from './students/students.commands';
export { SendHeld } from './timing/held.commands';

export const handlers = [
  ...heldHandlers,
  ...[...profile, ...people, ...groups, ...assignments, ...instances, ...recipients, ...startHandlers],
  ...[ErasePersonHandler, ImportPeopleHandler, SendWorkHandler, SetSubscribedHandler],
];
