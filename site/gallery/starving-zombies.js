import { City, defineWorld, Human, Zombie } from "critter-world/engine";

/** The city, except that a zombie that bites nobody for too long falls apart. */
export const StarvingZombies = defineWorld({
  name: "starving-zombies",
  extends: City,
  width: 120,
  height: 80,
  populations: { human: 500, zombie: 5 },
  options: { starvation: { default: 25, min: 1, max: 200 } },
  traits: ["hunger"],
  rules: {
    bite(grid) {
      const { hunger } = grid.traits;
      grid.each((person) => {
        if (person instanceof Zombie) hunger.add(person, 1);
      });
      for (const zombie of grid.touching(Zombie, Human)) hunger.set(zombie, 0);
      City.rules.bite(grid);
      hunger.eachBetween(grid.options.starvation, Infinity, (zombie) => grid.kill(zombie, "starved"));
    },
  },
});
