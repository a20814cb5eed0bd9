import { contexts } from '@chalkpost/contexts';
import { serve } from '@chalkpost/host';
import { commandApi } from './command-api';

await serve(contexts, [commandApi()]);
