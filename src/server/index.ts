// The `playbench/server` entry point.
export { startServer, type RunningServer, type ServerOptions } from './server.ts';
export { readSettings, type Settings } from './settings.ts';
export { runTask, type Offload, type Task, type TaskResult } from './tasks.ts';
