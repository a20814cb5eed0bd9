import { serviceBundle } from '../../tools/rspack/node.js';

export default serviceBundle('notifier');
