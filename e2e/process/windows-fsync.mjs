// Preloaded, this makes `fsync` refuse what it refuses on Windows: a folder, and a file that is open only for reading.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

function refuseAsWindows(descriptor) {
  try {
    // Writing nothing fails only if the descriptor is not open for writing.
    fs.writeSync(descriptor, '');
  } catch {
    throw Object.assign(new Error('EPERM: operation not permitted, fsync'), {
      code: 'EPERM',
      syscall: 'fsync',
    });
  }
}

const handle = await fs.promises.open(process.execPath);
const handles = Object.getPrototypeOf(handle);
await handle.close();

for (const [method, name] of Object.entries({ sync: 'fsync', datasync: 'fdatasync' })) {
  const [onHandle, blocking, withCallback] = [handles[method], fs[`${name}Sync`], fs[name]];
  handles[method] = async function () {
    refuseAsWindows(this.fd);
    return onHandle.call(this);
  };
  fs[`${name}Sync`] = (descriptor) => {
    refuseAsWindows(descriptor);
    blocking(descriptor);
  };
  fs[name] = (descriptor, callback) => {
    try {
      refuseAsWindows(descriptor);
    } catch (error) {
      return process.nextTick(callback, error);
    }
    withCallback(descriptor, callback);
  };
}
syncBuiltinESMExports();
