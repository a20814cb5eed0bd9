export { dependentsOf, mayNeedFollowUp } from './dependents';
export * from './follow-ups';
export * from './erasure';
