export { http, problem, refuse } from './http';
export { MockApi } from './mock-api';
export { pricePlans } from './school/price-plans';
export type { School } from './school/school';
export { addHomework, addPerson, addInstance, handIn, workOf } from './school/changes';
export { addRun } from './school/runs';
export { fromNow } from './school/times';
