/**
 * Libraries that the code names with `new URL(…, import.meta.url)`, such as the PDF and HEIC decoders. They are
 * copied as they are, without bundling, minifying or source maps.
 */
export const vendorFiles = /(^|\/)vendor-[^/]+$/;

export function vendorRules(file) {
  const copied = { dependency: 'url', include: /node_modules/, type: 'asset/resource' };
  const name = file.replace('assets/', 'assets/vendor-');
  return [
    { ...copied, test: /\.(wasm|pfb)$/, generator: { filename: `${name}[ext]` } },
    // Not every web server knows `.mjs` for a script.
    { ...copied, test: /\.m?js$/, generator: { filename: `${name}.js` } },
  ];
}
