export { syslogic, syslogic as default, type Options } from './game.ts';
