import { serve } from '@chalkpost/platform';
import { notifier } from './notifier';

await serve([notifier]);
