import { contexts } from '@chalkpost/contexts';
import { serve } from '@chalkpost/host';
import { projector } from './projector';

await serve(contexts, [projector]);
