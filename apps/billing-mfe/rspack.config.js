import { remoteConfig } from '../../tools/rspack/remote.js';

export default (env) => remoteConfig('billing', new URL('.', import.meta.url), env);
