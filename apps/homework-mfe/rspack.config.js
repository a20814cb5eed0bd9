import { fileURLToPath } from 'node:url';
import { rspack } from '@rspack/core';
import { remoteConfig } from '../../tools/rspack/remote.js';

/** The decoders that are shipped whole ask for their licences to go with them. */
const licences = {
  'libheif.txt': 'libheif-js/libheif-wasm/LICENSE',
  'pdfjs.txt': 'pdfjs-dist/LICENSE',
  'pdfjs-fonts.txt': 'pdfjs-dist/standard_fonts/LICENSE_FOXIT',
  'pdfjs-jbig2.txt': 'pdfjs-dist/wasm/LICENSE_JBIG2',
  'pdfjs-openjpeg.txt': 'pdfjs-dist/wasm/LICENSE_OPENJPEG',
};

export default (env) => {
  const config = remoteConfig('homework', new URL('.', import.meta.url), env);
  const patterns = Object.entries(licences).map(([name, file]) => ({
    from: fileURLToPath(import.meta.resolve(file)),
    to: `licences/${name}`,
  }));
  return { ...config, plugins: [...config.plugins, new rspack.CopyRspackPlugin({ patterns })] };
};
