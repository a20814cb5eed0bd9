import { serve } from '@chalkpost/platform';
import { commandApi } from './command-api';

await serve([commandApi()]);
