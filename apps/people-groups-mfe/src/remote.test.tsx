import { describeConformance } from '@chalkpost/web-testing';
import remote from './remote';

describeConformance(remote);
