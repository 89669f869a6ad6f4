import type { State } from '../rules/state.ts';
import type { World } from '../rules/world.ts';
import { Sky } from '../view/art/sky.tsx';
import { HouseRules } from '../view/house-rules.tsx';
import { StarMap } from '../view/map/star-map.tsx';

export function Preview({ world, state }: { readonly world: World; readonly state: State }) {
  return (
    <div className="smuggler-preview">
      <Sky />
      <StarMap world={world} state={state} />
      <HouseRules world={world} />
    </div>
  );
}
