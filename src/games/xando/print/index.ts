export { look } from './look.tsx';
export { manual } from './manual.ts';
