import { remoteConfig } from '../../tools/rspack/remote.js';

export default (env) => remoteConfig('homework', new URL('.', import.meta.url), env);
