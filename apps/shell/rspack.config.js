import { shellConfig } from '../../tools/rspack/shell.js';

export default (env) => shellConfig(new URL('.', import.meta.url), env);
