import { serve } from '@chalkpost/platform';
import { projector } from './projector';

await serve([projector]);
