import { contexts } from '@chalkpost/contexts';
import { serve } from '@chalkpost/host';
import { notifier } from './notifier.module';

await serve(contexts, [notifier(contexts)]);
