export * from './assigning/assign.rules';
export * from './assigning/audience.rules';
export * from './assigning/usage-claim.rules';
export * from './assignments/assignment.rules';
export * from './canceling/cancel-reasons.rules';
export * from './instances/instance-events.rules';
export * from './instances/instance.rules';
export * from './recipients/recipient.rules';
