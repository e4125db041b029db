// These runs are a promise to users: the seeds in their pages and their records must give them in every release.
// Never change a checksum here to make a test pass.

/** The checksums of one world and seed: at the start, and along a run with every kind of input. */
export function checksumsOf(World, seed) {
  const { width, height, species, ground } = World.description;
  const names = Object.keys(species);
  const world = new World({ seed });
  const sums = [world.checksum()];
  world.step(40);
  for (const name of names) world.add(name, 30);
  world.step(60);
  sums.push(world.checksum());
  for (let x = 0; x < width; x++) {
    if (world.at(x, 3).length) continue;
    if (ground) world.setGround(x, 3, x % 3 ? "open" : ground);
    if (world.ground(x, 3) !== "wall") world.place(names[x % names.length], x, 3);
  }
  world.step(400);
  sums.push(world.checksum());
  world.clear();
  for (const name of names) world.add(name, width * height / 20 | 0);
  world.step(25);
  return [...sums, world.checksum()].join(" ");
}

export const PINNED = {
  "arena": {
    "1": "e6eafa160f923ae4 0e4e29790e483075 e1f7b832756f66c6 ef40eba1e6429172",
    "7": "829dfd89ab04739d b9a42c25579782bd 72db98b71821ed6b 35f16246e3414cff",
    "2027": "73d452f63aae49a4 c8ade9fe6dd31983 e496858bddd9d717 0155d7773cfbb84d",
    "spring": "40985c235bda4da0 d24094b505f09f09 46b01ad6dfb9f1c4 1bd8a486896facf2",
  },
  "zoo": {
    "1": "de22db3623ed0b76 c2847c1e3d70a504 e6173c91bb112bcf 7178432d09bae78e",
    "7": "611035853ee59996 3422c4ff7f2c918f 84136e432ebf3acd fc5d41f788e536fa",
    "2027": "4d16ceddbe487825 34a530207b35b883 fee513e5e07e000e bdba4d0cf8a73561",
    "spring": "0cd688b1c362e48c 8ac725fdd0a4ca66 dafab38178a26373 9dc89faf82b3ef58",
  },
  "city": {
    "1": "51eee0677d21c446 8e881a1fcb1b9bad 04039de63fc4fb52 07ba58371d909abc",
    "7": "d6a12022f7ef21d7 ff8ec200504b32b3 88124aa13a5cfc6c d942a069daeaa98d",
    "2027": "789c61ed420ffcd6 717458600ea8deb3 78342cdcd976d39d c92f26f18feb9d6c",
    "spring": "3944c936a76a7a0d 624ea9049e808d49 d5de5a7b1cb997a6 ebef2440f418bda1",
  },
  "forage": {
    "1": "247e93f480e69502 a19eeb41d3a7b2fc 1d5dbe36a74cbc0a fe80ec09c8127f61",
    "7": "66d25032cd0f316b 2851fb98c59e454f 8a0501bd46578e1e 2debcdec9791dfda",
    "2027": "982daeb69c1c82fe bbcc7c7fcc2b8b7a c1f4cadb20748a37 05d4c22be82907db",
    "spring": "b915313fa97c711a a0692f82faca312f eca307def985c381 ac2a6e9ac555f978",
  },
  "kingdom": {
    "1": "43990179c573a70f 86f0a1956e8b29ba 4bffd791337ef3fd 8ee81ec279283bed",
    "7": "7a3aae5e698f0479 829b68e11b09a403 4be5dbfb4078dfb8 c17eabf2a0285c97",
    "2027": "2f31ed8bb1a58deb 9e2a76831076a987 582805bc7d922451 41f741ea91eac0b9",
    "spring": "a6a1b5f7cf866782 fb334f36e37dde83 320a62215b40403d 4f5cc77ae1930d2e",
  },
};
