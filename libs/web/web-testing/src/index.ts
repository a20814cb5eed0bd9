export * from '@chalkpost/mock-api';
export { screen, waitFor, within } from '@testing-library/react/pure';
export { describeConformance } from './conformance';
export { mockApi, requests, school, sent } from './network';
export { settled } from './settled';
export * from './steps';
export { address, goBack, liveChange, reload, visit, visitApp, visitDialog, visitSlot } from './visit';
