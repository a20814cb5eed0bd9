import { describeConformance } from '@chalkpost/web-testing';
import remote from './remote';

describeConformance(remote, {
  inputs: { 'homework/assign': { groupId: 'year-9' }, 'homework/results': { instanceId: 'dagger-sent' } },
});
