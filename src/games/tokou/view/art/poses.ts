export type Mood = 'calm' | 'fierce' | 'hurt' | 'out' | 'glad';

/** Degrees forwards from straight down, and then the bend of the elbow or knee. */
export type Limb = readonly [number, number];

/** A fighter who faces right. The near limbs are those on the viewer's side. */
export interface Pose {
  readonly mood: Mood;
  readonly lean: number;
  readonly nod: number;
  readonly nearArm: Limb;
  readonly farArm: Limb;
  readonly nearLeg: Limb;
  readonly farLeg: Limb;
  /** How far the weapon is turned from square to the forearm. */
  readonly wrist?: number;
  /** Of tails and wings. */
  readonly flare?: number;
  readonly jump?: number;
  readonly lying?: boolean;
}

// prettier-ignore
export const POSES = {
  idle:    { mood: 'calm',   lean: 7,   nod: -5,  nearArm: [-22, 88],  farArm: [48, 75],  nearLeg: [-18, -14], farLeg: [44, -48], wrist: -46 },
  windup:  { mood: 'fierce', lean: -12, nod: 12,  nearArm: [-85, 70],  farArm: [72, 35],  nearLeg: [4, -52],   farLeg: [52, -26], wrist: 110, flare: -12 },
  punch:   { mood: 'fierce', lean: 26,  nod: -20, nearArm: [-50, 70],  farArm: [92, 0],   nearLeg: [-48, -8],  farLeg: [66, -70], wrist: -60, flare: 14 },
  kick:    { mood: 'fierce', lean: -34, nod: 30,  nearArm: [-70, 50],  farArm: [30, 100], nearLeg: [10, -70],  farLeg: [104, -4], jump: 56, flare: 20 },
  slash:   { mood: 'fierce', lean: 30,  nod: -22, nearArm: [84, 4],    farArm: [-40, 50], nearLeg: [-52, -6],  farLeg: [70, -76], wrist: -72, flare: 22 },
  flick:   { mood: 'fierce', lean: 12,  nod: -10, nearArm: [-50, 80],  farArm: [98, -4],  nearLeg: [-32, -6],  farLeg: [42, -36], wrist: -30 },
  hurl:    { mood: 'fierce', lean: 22,  nod: -18, nearArm: [78, 10],   farArm: [100, 0],  nearLeg: [-46, -6],  farLeg: [58, -60], wrist: -58, flare: 18 },
  focus:   { mood: 'glad',   lean: 0,   nod: 6,   nearArm: [22, 98],   farArm: [12, 130], nearLeg: [-58, 58],  farLeg: [58, -58], wrist: -110, flare: -8 },
  rouse:   { mood: 'fierce', lean: -6,  nod: -10, nearArm: [-88, -50], farArm: [88, 50],  nearLeg: [-42, 34],  farLeg: [42, -34], wrist: -90, flare: 24 },
  soar:    { mood: 'fierce', lean: -10, nod: -6,  nearArm: [-130, -30], farArm: [135, 25], nearLeg: [-6, -60], farLeg: [76, -110], wrist: -80, jump: 64, flare: 32 },
  hit:     { mood: 'hurt',   lean: -28, nod: -14, nearArm: [-62, 36],  farArm: [112, 24], nearLeg: [-4, -30],  farLeg: [58, -22], jump: 12, flare: -18 },
  guard:   { mood: 'fierce', lean: 14,  nod: 6,   nearArm: [58, 62],   farArm: [70, 105], nearLeg: [-30, -16], farLeg: [62, -80], wrist: -100, flare: -14 },
  dodge:   { mood: 'glad',   lean: -48, nod: 20,  nearArm: [-60, 30],  farArm: [120, 30], nearLeg: [36, -96],  farLeg: [76, -84], flare: 30 },
  dazed:   { mood: 'out',    lean: 20,  nod: 16,  nearArm: [2, 10],    farArm: [10, 6],   nearLeg: [14, -40],  farLeg: [28, -46], wrist: -30, flare: -26 },
  ko:      { mood: 'out',    lean: -4,  nod: -6,  nearArm: [14, -8],   farArm: [50, -40], nearLeg: [-6, -4],   farLeg: [40, -78], wrist: -90, flare: -78, lying: true },
  victory: { mood: 'glad',   lean: -5,  nod: -6,  nearArm: [-48, 92],  farArm: [140, 32], nearLeg: [-18, 6],   farLeg: [20, -10], wrist: -20, flare: 20 },
} as const satisfies Record<string, Pose>;

export type PoseName = keyof typeof POSES;
