export { fetchManifest } from '@chalkpost/remote-manifest';
