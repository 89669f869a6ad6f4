import type { Table } from './table.ts';

export function peerTable(base: string): Promise<Table>;
