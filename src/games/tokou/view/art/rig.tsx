import type { ReactNode } from 'react';
import { INK } from './palette.ts';
import { POSES, type Limb, type Mood, type Pose, type PoseName } from './poses.ts';

/** Two bones. Each is drawn hanging down from its joint. */
export interface Pair {
  readonly lengths: readonly [number, number];
  readonly upper: ReactNode;
  readonly lower: ReactNode;
}

/** A fighter's parts. The torso is drawn up from the hips, and the head up from the neck. */
export interface Build {
  readonly neck: readonly [number, number];
  /** How far each shoulder is from the spine, and how high. */
  readonly shoulder: readonly [number, number];
  readonly hip: number;
  readonly torso: ReactNode;
  readonly head: (mood: Mood) => ReactNode;
  /** Tails or wings, which turn about `backAt`. */
  readonly back?: ReactNode;
  readonly backAt?: readonly [number, number];
  readonly arm: Pair;
  readonly leg: Pair;
  readonly foot: ReactNode;
  /** Drawn hanging down from the hand. */
  readonly weapon?: ReactNode;
}

const FOOT_HEIGHT = 14;

interface BoneProps {
  readonly at: readonly [number, number];
  readonly turn: number;
  readonly children: ReactNode;
}

/** A change of pose is a CSS transition on every bone. */
function Bone({ at: [x, y], turn, children }: BoneProps) {
  return (
    <g className="tokou-bone" style={{ transform: `translate(${x}px, ${y}px) rotate(${turn}deg)` }}>
      {children}
    </g>
  );
}

function reach({ lengths }: Pair, [swing, bend]: Limb): number {
  const down = (degrees: number) => Math.cos((degrees * Math.PI) / 180);
  return lengths[0] * down(swing) + lengths[1] * down(swing + bend);
}

/** A posed fighter, about 330 high, who stands on the origin and faces right. */
export function Rig({ build, pose: name }: { readonly build: Build; readonly pose: PoseName }) {
  const pose: Pose = POSES[name];
  const { arm, leg, shoulder, hip } = build;
  const standing = FOOT_HEIGHT + Math.max(reach(leg, pose.nearLeg), reach(leg, pose.farLeg));
  const height = pose.lying ? shoulder[0] + 12 : standing + (pose.jump ?? 0);

  const drawArm = (side: number, [swing, bend]: Limb, held?: ReactNode) => (
    <Bone at={[side * shoulder[0], -shoulder[1]]} turn={-swing - pose.lean}>
      <Bone at={[0, arm.lengths[0]]} turn={-bend}>
        <Bone at={[0, arm.lengths[1]]} turn={-90 - (pose.wrist ?? 0)}>
          {held}
        </Bone>
        {arm.lower}
      </Bone>
      {arm.upper}
    </Bone>
  );
  const drawLeg = (side: number, [swing, bend]: Limb) => (
    <Bone at={[side * hip, 0]} turn={-swing}>
      <Bone at={[0, leg.lengths[0]]} turn={-bend}>
        <Bone at={[0, leg.lengths[1]]} turn={pose.jump || pose.lying ? 35 : swing + bend}>
          {build.foot}
        </Bone>
        {leg.lower}
      </Bone>
      {leg.upper}
    </Bone>
  );
  const upperBody = (parts: ReactNode) => (
    <Bone at={[0, 0]} turn={pose.lean}>
      <g className="tokou-breath">{parts}</g>
    </Bone>
  );

  return (
    <g stroke={INK} strokeWidth="4" strokeLinejoin="round" strokeLinecap="round">
      <Bone at={[pose.lying ? 30 : 0, -height]} turn={pose.lying ? -86 : 0}>
        {upperBody(
          <>
            <Bone at={build.backAt ?? [0, 0]} turn={pose.flare ?? 0}>
              <g className="tokou-sway">{build.back}</g>
            </Bone>
            {drawArm(1, pose.farArm)}
          </>,
        )}
        {drawLeg(1, pose.farLeg)}
        {drawLeg(-1, pose.nearLeg)}
        {upperBody(
          <>
            {build.torso}
            <Bone at={[build.neck[0], -build.neck[1]]} turn={pose.nod}>
              {build.head(pose.mood)}
            </Bone>
            {drawArm(-1, pose.nearArm, build.weapon)}
          </>,
        )}
      </Bone>
    </g>
  );
}
