export function peerSearch(iterations: number, seed: string): Promise<number>;
