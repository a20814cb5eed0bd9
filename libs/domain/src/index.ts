import type { AccountEvent } from './account/account';
import type { AssignmentEvent } from './assignment/assignment';
import type { InstanceEvent } from './instance/instance-events';
import type { RosterEvent } from './roster/roster-events';

export type DomainEvent = AccountEvent | AssignmentEvent | InstanceEvent | RosterEvent;

export * from './account/account';
export * from './account/plans';
export * from './assignment/assignment';
export * from './instance/advance';
export { assign, type Sending } from './instance/assign';
export * from './instance/cancel';
export * from './instance/hand-in';
export * from './instance/instance';
export * from './instance/instance-events';
export * from './instance/mail';
export * from './instance/status';
export * from './limits';
export * from './refusals';
export * from './roster/groups';
export { addMember, removeMember } from './roster/memberships';
export * from './roster/people';
export * from './roster/roster';
export type * from './roster/roster-events';
export type * from './stream';
export * from './text';
export * from './time';
