import {
  Color,
  InstancedMesh,
  Object3D,
  type BufferGeometry,
  type Material,
  type Scene,
} from 'three';

const pose = new Object3D();
const tint = new Color();

export interface Placement {
  readonly x: number;
  readonly y: number;
  /** Above the board. */
  readonly height: number;
  readonly size?: number;
  /** Along its own x axis, where that differs from `size`. */
  readonly length?: number;
  readonly turn?: number;
  readonly tumble?: number;
}

/** Any number of copies of one shape, in one draw call. It is refilled for each frame. */
export class Batch {
  private mesh: InstancedMesh;
  private count = 0;

  constructor(
    private readonly scene: Scene,
    private readonly geometry: BufferGeometry,
    private readonly material: Material,
  ) {
    this.mesh = this.makeMesh(64);
  }

  begin(most: number): void {
    this.count = 0;
    if (most <= this.mesh.instanceMatrix.count) return;
    this.scene.remove(this.mesh);
    this.mesh.dispose();
    this.mesh = this.makeMesh(most * 2);
  }

  add(
    { x, y, height, size = 1, length = size, turn = 0, tumble = 0 }: Placement,
    colour = '#ffffff',
  ): void {
    pose.position.set(x, height, y);
    pose.scale.set(length, size, size);
    pose.rotation.set(tumble, turn, tumble / 2);
    pose.updateMatrix();
    this.mesh.setMatrixAt(this.count, pose.matrix);
    this.mesh.setColorAt(this.count++, tint.set(colour));
  }

  end(): void {
    const { mesh } = this;
    mesh.count = this.count;
    mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
  }

  dispose(): void {
    this.mesh.dispose();
    this.geometry.dispose();
    this.material.dispose();
  }

  private makeMesh(capacity: number): InstancedMesh {
    const mesh = new InstancedMesh(this.geometry, this.material, capacity);
    mesh.setColorAt(0, tint);
    mesh.frustumCulled = false;
    this.scene.add(mesh);
    return mesh;
  }
}
