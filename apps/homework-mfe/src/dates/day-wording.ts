export { formatDay as describeDay } from '@chalkpost/contract';
