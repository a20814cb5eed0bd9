import { rspack } from '@rspack/core';
import { serviceBundle } from '../../tools/rspack/node.js';

const apiDocs = [
  'services/command-api/api-docs',
  'node_modules/swagger-ui-dist/swagger-ui.css',
  'node_modules/swagger-ui-dist/swagger-ui-bundle.js',
  'node_modules/swagger-ui-dist/LICENSE',
];

export default serviceBundle('command-api', [
  new rspack.CopyRspackPlugin({ patterns: apiDocs.map((from) => ({ from, to: '../web/api-docs/' })) }),
]);
