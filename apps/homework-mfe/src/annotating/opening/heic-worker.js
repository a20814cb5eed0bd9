/* global addEventListener, ImageData, postMessage, self */
// It is served as it stands, with no bundling, and so is libheif: its licence (LGPL) asks that it can be replaced.

/** A phone's largest photo has 200 million pixels, which would take more memory than a tab has. */
const MOST_PIXELS = 64_000_000;

addEventListener('message', ({ data }) =>
  decode(data).then(
    (pixels) => postMessage(pixels, [pixels.data.buffer]),
    (error) => postMessage(error instanceof RangeError ? 'too-large' : 'damaged'),
  ),
);

async function decode({ script, wasmBinary, bytes }) {
  self.importScripts(script);
  const { HeifDecoder } = await self.libheif({ wasmBinary });
  const images = new HeifDecoder().decode(bytes);
  const image = images.find((each) => each.is_primary()) ?? images[0];
  const [width, height] = [image.get_width(), image.get_height()];
  if (width * height > MOST_PIXELS) throw new RangeError();
  return new Promise((resolve, reject) =>
    image.display(new ImageData(width, height), (pixels) => (pixels ? resolve(pixels) : reject(new Error()))),
  );
}
