export * from './index.js';
declare const all: Omit<typeof import('./scalar.js'), 'default'>;
export default all;
