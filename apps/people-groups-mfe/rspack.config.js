import { remoteConfig } from '../../tools/rspack/remote.js';

export default (env) => remoteConfig('people-groups', new URL('.', import.meta.url), env);
